// Vitest runs this anew for each test file, while the files of a worker share every other module.
import { afterAll } from 'vitest';
import { cleanUpFile } from './cleanup.ts';

afterAll(cleanUpFile);
