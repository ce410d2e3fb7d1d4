import type { TestServer } from './server';

/** How often the live feed has told of the pipeline's progress with an asset. */
export async function progressEvents(server: TestServer, assetId: string): Promise<number> {
  return (await server.services.db('feed_entries').where({ type: 'asset.progressed', subject_id: assetId })).length;
}
