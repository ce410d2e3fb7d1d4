import { connect } from '../connect';
import { PAGE_SIZE, take } from '../lists';
import type { GlobalOptions } from '../options';
import { print, printable, table } from '../output';

export async function archive(id: string, options: GlobalOptions): Promise<void> {
  const asset = await (await connect(options)).assets.archive(id);
  print(options, asset, () => printable(`"${asset.title}" is archived. Its licensees keep their rights.`));
}

export async function restore(id: string, options: GlobalOptions): Promise<void> {
  const asset = await (await connect(options)).assets.restore(id);
  print(options, asset, () => printable(`"${asset.title}" is restored, and ${asset.visibility}.`));
}

export async function versions(id: string, options: GlobalOptions): Promise<void> {
  const licet = await connect(options);
  const results = await take(licet.assets.listVersions(id, { count: PAGE_SIZE }));
  print(options, { results }, () =>
    table(results, 'No version is published yet.', {
      version: ({ version, current }) => (current ? `${version} (current)` : version),
      published: ({ publishedAt }) => publishedAt,
      'live licenses': ({ licenseCount }) => licenseCount,
      files: ({ media }) => media.map((file) => file.filename).join(', '),
    }),
  );
}
