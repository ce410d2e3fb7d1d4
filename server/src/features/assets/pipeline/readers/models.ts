import { z } from 'zod';
import { type Bytes, damaged, wrongType } from './bytes';

const MAX_PARSED_BYTES = 16 * 1024 * 1024;
const SAMPLE_BYTES = 1024 * 1024;
const FBX_SIGNATURE = 'Kaydara FBX Binary  \0';

const gltfSchema = z.object({ asset: z.object({ version: z.string() }) });

async function textOf(bytes: Bytes, start: number, length: number): Promise<string> {
  return new TextDecoder().decode(await bytes.read(start, length));
}

/** Whether that stretch of the file is a glTF document. One that holds its textures is judged by its two ends. */
async function isGltfDocument(bytes: Bytes, start: number, length: number): Promise<boolean> {
  const head = await textOf(bytes, start, Math.min(length, MAX_PARSED_BYTES));
  if (!/^\s*\{\s*"/.test(head)) return false;
  if (length > MAX_PARSED_BYTES) {
    const tail = await textOf(bytes, start + length - SAMPLE_BYTES, SAMPLE_BYTES);
    if (!tail.trimEnd().endsWith('}')) throw damaged();
    return /"(asset|accessors|bufferViews)"\s*:/.test(head + tail);
  }
  try {
    return gltfSchema.safeParse(JSON.parse(head.replaceAll('\0', ' '))).success;
  } catch {
    throw damaged();
  }
}

export async function checkGltf(bytes: Bytes): Promise<void> {
  if (!(await isGltfDocument(bytes, 0, bytes.size))) throw await wrongType(bytes, 'a glTF model');
}

export async function checkGlb(bytes: Bytes): Promise<void> {
  const header = await bytes.read(0, 20);
  if (header.toString('latin1', 0, 4) !== 'glTF') throw await wrongType(bytes, 'a GLB model');
  const documentLength = header.readUInt32LE(12);
  const isWhole = header.readUInt32LE(8) <= bytes.size && 20 + documentLength <= bytes.size;
  if (!isWhole || !(await isGltfDocument(bytes, 20, documentLength))) throw damaged();
}

export async function checkObj(bytes: Bytes): Promise<void> {
  const head = await textOf(bytes, 0, SAMPLE_BYTES);
  const hasVertex = /^[ \t]*v([ \t]+[-+]?[\d.][\d.eE+-]*){3}/m.test(head);
  if (head.includes('\0') || !hasVertex) throw await wrongType(bytes, 'an OBJ model');
}

export async function checkFbx(bytes: Bytes): Promise<void> {
  const head = await textOf(bytes, 0, SAMPLE_BYTES);
  if (head.startsWith(FBX_SIGNATURE)) return checkFbxRecords(bytes);
  if (head.includes('\0') || !/^[ \t]*FBXHeaderExtension:/m.test(head)) throw await wrongType(bytes, 'an FBX model');
}

/** Each record says where it ends, and an empty one closes the file. */
async function checkFbxRecords(bytes: Bytes): Promise<void> {
  const hasLongOffsets = (await bytes.read(23, 4)).readUInt32LE() >= 7500;
  for (let at = 27, count = 0; count < 1000; count++) {
    const record = await bytes.read(at, 8);
    const end = hasLongOffsets ? Number(record.readBigUInt64LE()) : record.readUInt32LE();
    if (end === 0 && count > 0) return;
    if (end <= at || end > bytes.size) break;
    at = end;
  }
  throw damaged();
}

/** A USDZ is a ZIP whose first file is its scene. */
export async function checkUsdz(bytes: Bytes): Promise<void> {
  const header = await bytes.read(0, 30);
  const isZip = header.length === 30 && header.toString('latin1', 0, 4) === 'PK\x03\x04';
  const scene = isZip ? await textOf(bytes, 30 + header.readUInt16LE(26) + header.readUInt16LE(28), 8) : '';
  if (!/^(PXR-USDC|#usda )/.test(scene)) throw await wrongType(bytes, 'a USDZ model');
}
