import type { ResumableUpload } from '@licet/sdk';
import type { Person } from './people';

export const BYTES = 'application/offset+octet-stream';

export function creationHeaders(byteSize: number, filename = 'large.png') {
  return {
    'tus-resumable': '1.0.0',
    'upload-length': String(byteSize),
    'upload-metadata': `filename ${Buffer.from(filename).toString('base64')}`,
  };
}

export function startUpload(who: Person, byteSize: number, filename?: string) {
  return who.request<ResumableUpload>('/files/uploads', {
    method: 'POST',
    headers: creationHeaders(byteSize, filename),
  });
}

export function append(who: Person, id: string, offset: number, bytes: Uint8Array) {
  const headers = { 'tus-resumable': '1.0.0', 'upload-offset': String(offset), 'content-type': BYTES };
  return who.request(`/files/uploads/${id}`, { method: 'PATCH', headers, body: new Blob([new Uint8Array(bytes)]) });
}
