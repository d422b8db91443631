import { mkdir, writeFile } from 'node:fs/promises';
import { describeApi } from '../src/openapi.ts';
import { bundle, packagePath } from './bundle.ts';

await mkdir(packagePath('dist'), { recursive: true });
await writeFile(packagePath('dist/worker.js'), await bundle('src/worker.ts'));
await writeFile(packagePath('dist/solver.js'), await bundle('src/solver/worker.ts'));
await writeFile(packagePath('dist/openapi.json'), JSON.stringify(describeApi()));
