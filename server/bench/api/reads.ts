import { isListed } from '../../src/features/assets/listing';
import { present } from '../../src/platform/collections';
import { writeCursor } from '../../src/platform/pagination';
import type { Figure } from '../figures';
import type { Question } from '../http-load';
import { signIn } from '../members';
import { oneOf, seeded } from '../search/catalogue';
import { compare, type Pair, withBareServer } from '../side-by-side';
import type { Marketplace } from './marketplace';

const PAGE = 12;
const CONNECTIONS = 32;

export interface Read {
  name: string;
  perRound: number;
  draw: () => Pair<Question>;
}

/** Each question is about another asset, page or project, and comes from one of 32 creators. */
export async function planReads({ server, creators, assets, projects }: Marketplace): Promise<Read[]> {
  const random = seeded(3);
  const tokens = new Map<string, string>();
  for (const { id, email } of creators) tokens.set(id, await signIn(server.origin, email));
  const listed = assets.filter(isListed).sort((a, b) => b.created_at - a.created_at);
  const theirs = projects.filter(({ ownerId }) => tokens.has(ownerId));
  const ask = (path: string, barePath: string, id: string, caller = oneOf(random, creators).id): Pair<Question> => {
    const answer = `"id":"${id}"`;
    return { ours: { path: `/api${path}`, token: tokens.get(caller), answer }, bare: { path: barePath, answer } };
  };

  function drawAsset(): Pair<Question> {
    const { id } = oneOf(random, listed);
    return ask(`/assets/${id}`, `/asset/${id}`, id);
  }
  function drawPage(): Pair<Question> {
    const start = Math.floor(random() * (listed.length - PAGE));
    const [{ id, created_at }, last] = [present(listed[start], 'asset'), present(listed[start + PAGE], 'asset')];
    const lastId = writeCursor('assets.created_at desc', created_at, id);
    return ask(`/assets/list?lastId=${lastId}`, `/page/${created_at}`, last.id);
  }
  function drawProject(): Pair<Question> {
    const { id, ownerId } = oneOf(random, theirs);
    return ask(`/project/${id}/detail`, `/project/${id}`, id, ownerId);
  }
  return [
    { name: 'Get an asset', perRound: 8000, draw: drawAsset },
    { name: 'List a page', perRound: 2000, draw: drawPage },
    { name: 'Get a project', perRound: 2500, draw: drawProject },
  ];
}

export async function measureReads(market: Marketplace, scale: number): Promise<Figure[]> {
  const reads = await planReads(market);
  return withBareServer(new URL('bare-server.ts', import.meta.url), market.databaseUrl, async (bare) => {
    const servers = { ours: market.server, bare };
    const figures: Figure[] = [];
    for (const { name, perRound: full, draw } of reads) {
      const perRound = Math.ceil(full * scale);
      const [rate, cpu] = await compare(name, servers, { draw, perRound, connections: CONNECTIONS });
      const [alone] = await compare('  one caller alone', servers, {
        draw,
        perRound: Math.ceil(perRound / 8),
        connections: 1,
      });
      figures.push({ ...rate, target: { minRatio: 0.3 } }, cpu, alone);
    }
    return figures;
  });
}
