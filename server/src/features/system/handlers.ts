import contract from '../../generated/openapi.json';
import type { Handler } from '../../platform/handler';
import { assetFormats } from '../assets/formats';
import { MOST_UPLOAD_BYTES } from '../match/search-source';
import { readFlags } from '../operator/flags';
import { listUseCases } from '../terms/use-cases';

export const getContract: Handler<'getContract'> = () => Promise.resolve(contract);

export const getConfiguration: Handler<'getConfiguration'> = async ({
  db,
  settings,
  scanner,
  signInProviders,
  matcher,
  ffmpeg,
}) => ({
  demo: settings.demo,
  signInProviders: signInProviders.map(({ id, label }) => ({ id, label })),
  useCases: await listUseCases(db),
  flags: await readFlags(db),
  assetFormats: assetFormats.map(({ type, extensions }) => ({ type, extensions })),
  matching: !matcher ? 'off' : ffmpeg ? 'on' : 'pictures-only',
  limits: {
    matchBytes: Math.min(MOST_UPLOAD_BYTES, settings.maxUploadBytes),
    uploadBytes: settings.maxUploadBytes,
    scanBytes: scanner?.maxBytes,
    accountBytes: settings.maxAccountBytes,
  },
});
