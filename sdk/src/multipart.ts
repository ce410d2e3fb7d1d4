export function filenameOf(file: object, filename: string | undefined): string {
  const name = filename ?? ('name' in file && typeof file.name === 'string' ? file.name : '');
  if (!name) throw new TypeError('This upload has no name. Pass a File or a path, or set the "filename" option.');
  return name;
}

/**
 * Builds the form of an upload. Multipart headers cannot carry every name (FormData turns a quote into `%22`, which
 * nobody can tell from a real `%22`), so the true name travels in a text field.
 */
export function toUploadForm({ file, filename }: { file: Blob; filename?: string }): FormData {
  const name = filenameOf(file, filename);
  const form = new FormData();
  form.append('filename', name);
  form.append('file', file, name.replace(/["\\\r\n]/g, '_'));
  return form;
}
