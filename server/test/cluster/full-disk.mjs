// Loaded into a process with --import. While the file that FULL_DISK_FLAG names exists, it can write to no file.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const isFull = () => fs.existsSync(process.env.FULL_DISK_FLAG);
const isFile = (fd) => fs.fstatSync(fd).isFile();
const noSpace = () =>
  Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC', errno: -28, syscall: 'write' });

function replace(owner, names, refuses, refuse) {
  for (const name of names) {
    const original = owner[name];
    // A proxy keeps the symbols that `promisify` reads.
    owner[name] = new Proxy(original, {
      apply: (_, self, args) => (isFull() && refuses(args[0]) ? refuse(args) : original.apply(self, args)),
    });
  }
}

const handle = await fs.promises.open(new URL(import.meta.url));
await handle.close();
const always = () => true;
const reject = () => Promise.reject(noSpace());

replace(fs, ['write', 'writev'], isFile, (args) => process.nextTick(args.at(-1), noSpace()));
replace(fs, ['writeSync', 'writevSync'], isFile, () => {
  throw noSpace();
});
replace(fs.promises, ['writeFile', 'appendFile', 'copyFile', 'symlink'], always, reject);
replace(Object.getPrototypeOf(handle), ['write', 'writev', 'writeFile', 'appendFile'], always, reject);
syncBuiltinESMExports();
