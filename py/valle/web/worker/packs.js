// The packs that hold Python's library: fetched in the order they are wanted, opened when read.
import { ZSTDDecoder } from "zstddec";
import { DownloadError, download, downloadNow } from "./download.js";

// Enough to hide the round trips, few enough that the next pack needed gets the bandwidth.
const AT_ONCE = 3;

const zstd = new ZSTDDecoder();

export class Packs {
  #queue = [];
  #active = 0;

  static async open(base, index, onProgress) {
    const [bytes] = await Promise.all([download(base + index.file, index.bytes), zstd.init()]);
    return new Packs(base, JSON.parse(new TextDecoder().decode(zstd.decode(bytes))), onProgress);
  }

  constructor(base, index, onProgress) {
    this.packs = index.map((pack) => ({ ...pack, url: base + pack.file, fraction: 0 }));
    this.onProgress = onProgress;
  }

  /** Starts these downloads, in order, once the earlier ones leave room. */
  prefetch(numbers) {
    this.#queue.push(...numbers);
    while (this.#active < AT_ONCE && this.#queue.length) {
      // Whoever needs a pack that failed here will ask again, and report it.
      this.#fetch(this.packs[this.#queue.shift()]).catch(() => {});
    }
  }

  ensure(numbers) {
    return Promise.all(numbers.map((number) => this.#fetch(this.packs[number])));
  }

  /** Every file as [path, size, read]. */
  *files(onFailure) {
    for (const pack of this.packs) {
      let end = 0;
      for (const [path, size] of Object.entries(pack.members)) {
        const start = end;
        end += size;
        yield [path, size, () => this.#contents(pack, onFailure).subarray(start, start + size)];
      }
    }
  }

  #fetch(pack) {
    if (pack.fraction === 1) return pack.arriving ?? Promise.resolve();
    return (pack.arriving ??= this.#download(pack));
  }

  async #download(pack) {
    this.#active++;
    try {
      pack.compressed = await download(pack.url, pack.bytes, (fraction) => {
        pack.fraction = fraction;
        this.onProgress();
      });
    } catch (error) {
      Object.assign(pack, { arriving: undefined, fraction: 0 });
      this.#queue = [];
      throw error;
    } finally {
      this.#active--;
      this.prefetch([]);
    }
  }

  #contents(pack, onFailure) {
    try {
      return (pack.contents ??= this.#decode(pack));
    } catch (error) {
      throw onFailure(error);
    }
  }

  #decode(pack) {
    const size = Object.values(pack.members).reduce((sum, each) => sum + each, 0);
    const contents = zstd.decode(pack.compressed ?? downloadNow(pack.url, pack.bytes), size);
    const whole = contents.length === size;
    Object.assign(pack, { compressed: undefined, arriving: undefined, fraction: Number(whole) });
    if (!whole) throw new DownloadError(pack.url, "damaged");
    return contents;
  }
}
