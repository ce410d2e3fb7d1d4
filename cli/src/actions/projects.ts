import { Party, type Phase, type Project, type ProjectStatus } from '@licet/sdk';
import { connect } from '../connect';
import { PAGE_SIZE, take } from '../lists';
import type { GlobalOptions } from '../options';
import { details, print, table } from '../output';
import { useCaseFilter } from '../use-cases';

interface ListOptions extends GlobalOptions {
  role?: Party;
  search?: string;
  useCase?: string[];
  phase?: Phase[];
  status?: ProjectStatus[];
  limit?: number;
}

export async function list(options: ListOptions): Promise<void> {
  const { role, search: query, phase, status, limit } = options;
  const licet = await connect(options);
  const useCase = await useCaseFilter(licet, options.useCase);
  const filter = { query, useCase, phase, status, count: PAGE_SIZE };
  const byRole = await Promise.all(
    (role ? [role] : Object.values(Party)).map((party) => take(licet.projects[`listAs${party}`](filter), limit)),
  );
  const results = byRole
    .flat()
    .sort((one, other) => other.createdAt.localeCompare(one.createdAt))
    .slice(0, limit);
  print(options, { results }, () =>
    table(results, 'No projects.', {
      id: (project) => project.id,
      role: (project) => project.role,
      phase: (project) => project.phase,
      'use case': (project) => project.useCase,
      name: (project) => project.name,
      creator: (project) => project.owner.displayName,
    }),
  );
}

export async function get(id: string, options: GlobalOptions): Promise<void> {
  const project = await (await connect(options)).projects.get(id);
  print(options, project, () => describe(project));
}

export async function create(
  name: string,
  options: GlobalOptions & { useCase: string; description?: string },
): Promise<void> {
  const { useCase, description } = options;
  const project = await (await connect(options)).projects.create({ name, useCase, description });
  print(options, project, () => summarize(project));
}

function summarize(project: Project): string {
  return details({
    Name: project.name,
    Id: project.id,
    Creator: project.owner.displayName,
    'Use case': project.useCase,
    Phase: project.phase,
    Status: project.status,
    Description: project.description,
  });
}

function describe(project: Project): string {
  const licenses = table(project.licenses, 'No licenses.', {
    license: (license) => license.id,
    status: (license) => license.status,
    phase: (license) => license.phase,
    review: (license) => license.reviewState,
    licensor: (license) => license.licensor.displayName,
  });
  const assets = table(project.assets, 'No assets.', {
    asset: (asset) => asset.assetId,
    status: (asset) => asset.status,
    entitlement: (asset) => asset.entitlement.level,
    title: (asset) => asset.title,
  });
  const links = table(project.links, 'No links.', {
    link: (link) => link.id,
    type: (link) => link.type,
    name: (link) => link.name,
    url: (link) => link.url,
  });
  return [summarize(project), licenses, assets, links].join('\n\n');
}
