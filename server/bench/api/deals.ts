import type { Asset, Licet, License } from '@licet/sdk';
import { samplePdf } from '../../../sdk/examples/sample-files';

export async function publishImage(studio: Licet, title: string, picture: Blob): Promise<Asset> {
  const { path } = await studio.files.upload(picture, { filename: 'picture.png' });
  const terms = { useCases: ['Games'], revenue: 15 };
  const { id } = await studio.assets.set({ type: 'Image', title, visibility: 'Public', newMedia: [{ path }], terms });
  return studio.assets.waitUntilPublished(id);
}

/** A new project, taken through all its reviews to an Active license of the asset. */
export async function launch(studio: Licet, creator: Licet, asset: Asset): Promise<License> {
  const project = await creator.projects.create({ name: 'Lantern Quest', useCase: 'Games' });
  const { id } = await creator.licenses.create({ project: project.id, licensor: asset.owner.id });
  const approve = async (): Promise<License> => {
    const { phase, revision } = await studio.licenses.get(id);
    return studio.licenses.review(id, { phase, outcome: 'Approved', revision });
  };
  await creator.licenses.acceptTerms(id, 'default');
  await creator.licenses.addAsset(id, asset.id);
  await creator.projects.addLink(project.id, { type: 'Prototype', url: 'https://example.com/prototype' });
  await approve();
  const { path } = await creator.files.upload(new Blob([samplePdf(id)]), { filename: 'contract.pdf' });
  await creator.licenses.addContract(id, { name: 'Signed agreement', path });
  await approve();
  await creator.projects.addLink(project.id, { type: 'Development', url: 'https://example.com/build' });
  return approve();
}
