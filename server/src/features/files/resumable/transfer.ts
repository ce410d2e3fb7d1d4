import { present } from '../../../platform/collections';
import type { Context, Exchange, Handler } from '../../../platform/handler';
import { newId } from '../../../platform/ids';
import { findResumable, presentResumable } from './load';
import { TUS_EXTENSIONS, TusStore } from './tus-store';

function serveTus(request: Context & { http: Exchange }, id: string): Promise<void> {
  return present(request.http.tus, 'tus exchange').serve(new TusStore(request), id);
}

export const describeUploads: Handler<'describeUploads'> = ({ http, settings }) => {
  present(http.tus, 'tus exchange').describe(TUS_EXTENSIONS, settings.maxUploadBytes);
  return Promise.resolve();
};

export const createUpload: Handler<'createUpload'> = async (request) => {
  const id = newId();
  await serveTus(request, id);
  return presentResumable(request, await findResumable(request, id));
};

export const getUploadOffset: Handler<'getUploadOffset'> = (request) => serveTus(request, request.path.id);

export const appendToUpload: Handler<'appendToUpload'> = (request) => serveTus(request, request.path.id);

export const cancelUpload: Handler<'cancelUpload'> = (request) => serveTus(request, request.path.id);

export const getUploadStatus: Handler<'getUploadStatus'> = async (request) =>
  presentResumable(request, await findResumable(request, request.path.id));
