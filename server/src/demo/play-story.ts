import { handlers } from '../handlers';
import type { Schema } from '../platform/api';
import { present } from '../platform/collections';
import { assetIdOf } from './catalog/listing';
import { listingsOf, type Licensor, type Step, type Story } from './catalog/story';
import { launch } from './launch';
import { actAs } from './open-accounts';
import type { Stage } from './requests';
import type { Moment } from './timeline';

interface Project {
  id: string;
  licenseIds: Map<Licensor, string>;
}

export function playStory(story: Story): Moment[] {
  let started: Project | undefined;
  const project = (): Project => present(started, `project ${story.name}`);
  return [
    {
      daysAgo: story.daysAgo,
      play: async (stage) => {
        started = await startProject(stage, story);
      },
    },
    ...story.steps.map((step): Moment => ({
      daysAgo: story.daysAgo - step.day,
      play: async (stage) => {
        await takeStep(stage, story, project(), step);
      },
    })),
    ...launch(story, () => project().id),
  ];
}

async function startProject(stage: Stage, story: Story): Promise<Project> {
  const { name, description, useCase } = story;
  const creator = await actAs(stage, story.creator);
  const project = await handlers.createProject({ ...creator, body: { name, description, useCase } });
  const licenseIds = new Map<Licensor, string>();
  for (const [licensor, listings] of listingsOf(story)) {
    const { accountId } = (await actAs(stage, licensor)).actor;
    const { id } = await handlers.createLicense({ ...creator, query: { project: project.id, licensor: accountId } });
    await handlers.acceptLicenseTerms({ ...creator, path: { id, termsId: 'default' } });
    for (const listing of listings) {
      await handlers.addLicenseAsset({ ...creator, path: { id, assetId: assetIdOf(listing) } });
    }
    licenseIds.set(licensor, id);
  }
  return { id: project.id, licenseIds };
}

async function takeStep(stage: Stage, story: Story, project: Project, step: Step): Promise<unknown> {
  const creator = await actAs(stage, story.creator);
  const licenseOf = (licensor: Licensor): { id: string } => ({
    id: present(project.licenseIds.get(licensor), `${licensor}'s license for ${story.name}`),
  });

  if ('link' in step) {
    const url = `https://example.com/${story.slug}/${step.name.toLowerCase().replace(/\W+/g, '-')}`;
    const body = { type: step.link, name: step.name, url };
    return handlers.addProjectLink({ ...creator, path: { id: project.id }, body });
  }
  if ('traceKey' in step) {
    const body = { projectId: project.id, environment: step.traceKey, name: step.name };
    return handlers.createTraceKey({ ...creator, body });
  }
  if ('replaceLaunchKey' in step) {
    const key = await stage.db('trace_keys').where({ project_id: project.id, environment: 'Launch' }).first('id');
    const path = { applicationId: present(key, `Launch key of ${story.name}`).id };
    return handlers.replaceTraceKey({ ...creator, path, body: { reason: step.replaceLaunchKey } });
  }
  if ('contractWith' in step) {
    return handlers.fileScheduleA({ ...creator, path: licenseOf(step.contractWith), body: {} });
  }
  if ('scheduleWith' in step) {
    const party = step.byLicensor ? await actAs(stage, step.scheduleWith) : creator;
    const body = { terms: step.terms, comment: step.comment };
    return handlers.changeLicenseSchedule({ ...party, path: licenseOf(step.scheduleWith), body });
  }
  if ('amendWith' in step) {
    const license = licenseOf(step.amendWith);
    const body = { terms: step.terms, comment: step.comment };
    const path = { ...license, amendmentId: (await handlers.proposeAmendment({ ...creator, path: license, body })).id };
    return step.accepted && handlers.acceptAmendment({ ...(await actAs(stage, step.amendWith)), path, body: {} });
  }
  if ('publishAt' in step) {
    const license = licenseOf(step.under);
    const body = { url: step.publishAt, note: step.note };
    const path = { ...license, locationId: (await handlers.declareLocation({ ...creator, path: license, body })).id };
    return step.accepted && handlers.acceptLocation({ ...(await actAs(stage, step.under)), path, body: {} });
  }
  if ('writeTo' in step) {
    return handlers.commentOnLicense({ ...creator, path: licenseOf(step.writeTo), body: { comment: step.comment } });
  }
  if ('cancelWith' in step) {
    const path = licenseOf(step.cancelWith);
    return handlers.setLicenseStatus({ ...creator, path, body: { status: 'Cancelled', reason: step.reason } });
  }
  if ('putAway' in step) {
    return handlers.setProjectStatus({ ...creator, path: { id: project.id }, body: { status: step.putAway } });
  }
  if ('revokedBy' in step) {
    const licensor = await actAs(stage, step.revokedBy);
    const path = licenseOf(step.revokedBy);
    return handlers.setLicenseStatus({ ...licensor, path, body: { status: 'Revoked', reason: step.reason } });
  }
  const body: Schema<'LicenseReviewInput'> =
    'approve' in step
      ? { phase: step.approve, outcome: 'Approved', comment: step.comment }
      : { phase: step.deny, outcome: 'Denied', comment: step.comment };
  return handlers.reviewLicense({ ...(await actAs(stage, step.by)), path: licenseOf(step.by), body });
}
