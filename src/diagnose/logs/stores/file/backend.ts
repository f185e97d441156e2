import fs, { type FileHandle } from 'node:fs/promises';
import { StringDecoder } from 'node:string_decoder';
import { messageOf } from '../../../../shared/errors.ts';
import { type Backend, LogStoreError, NEVER, type Search } from '../../backend.ts';
import type { FileSettings } from './definition.ts';
import { Scanner } from './scanner.ts';

const BLOCK_BYTES = 256 * 1024;

/** How far one file has been read. */
interface ReadPosition {
  inode: number;
  offset: number;
  decoder?: StringDecoder;
}

export function fileBackend({ path }: FileSettings, search: Search): Backend {
  const scanner = new Scanner(search);
  const buffer = Buffer.alloc(BLOCK_BYTES);
  let position: ReadPosition | undefined;

  async function readOn(handle: FileHandle, place: ReadPosition, size: number): Promise<void> {
    while (place.offset < size) {
      search.signal.throwIfAborted();
      const { bytesRead } = await handle.read(buffer, 0, BLOCK_BYTES, place.offset);
      if (bytesRead === 0) return;
      // Windows PowerShell redirects output as UTF-16.
      place.decoder ??= new StringDecoder(buffer.readUInt16LE() === 0xfeff ? 'utf16le' : 'utf8');
      place.offset += bytesRead;
      scanner.push(place.decoder.write(buffer.subarray(0, bytesRead)));
    }
  }

  async function readAppended(): Promise<void> {
    const stats = await fs.stat(path);
    // Opening a pipe would wait for a writer, and a device may have no end.
    if (!stats.isFile()) throw new LogStoreError(`cannot read ${path}, which is not a file; check LOG_FILE`, NEVER);
    if (position?.inode !== stats.ino || stats.size < position.offset) {
      position = { inode: stats.ino, offset: 0 };
      scanner.restart();
    }
    const handle = await fs.open(path);
    await readOn(handle, position, stats.size).finally(() => handle.close());
    scanner.flush();
  }

  return {
    firstPauseMs: 250,
    poll: () =>
      readAppended().catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') throw new LogStoreError(`found no file at ${path}; check LOG_FILE`);
        throw error.syscall
          ? new LogStoreError(`cannot read ${path} (${messageOf(error)}); check LOG_FILE`, NEVER)
          : error;
      }),
  };
}
