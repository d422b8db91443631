import { mkdir, writeFile } from 'node:fs/promises';
import { bundle, packagePath } from './bundle.ts';

await mkdir(packagePath('dist'), { recursive: true });
await writeFile(packagePath('dist/worker.js'), await bundle('src/worker.ts'));
await writeFile(packagePath('dist/solver.js'), await bundle('src/solver/worker.ts'));
