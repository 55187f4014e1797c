// Writes an uncompressed ZIP. The result only refers to the files, so a large folder takes no memory.

export const MAX_FILES = 0xfffe;
const [VERSION, UTF8_NAMES, STORED, FIRST_OF_1980] = [20, 0x800, 0, 0x21];

// Its comment tells the site that each thing in it was dropped, and that the ZIP is no folder of the merchant's.
const BUNDLE = new TextEncoder().encode("dropped files");

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

async function crc32(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let crc = -1;
  for (let index = 0; index < bytes.length; index++) crc = CRC_TABLE[(crc ^ bytes[index]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

const short = (...values) => values.flatMap((value) => [value & 0xff, (value >>> 8) & 0xff]);
const long = (...values) => values.flatMap((value) => short(value, value >>> 16));

export async function zip(files, onProgress) {
  const [members, directory] = [[], []];
  let offset = 0;
  for (const { path, file } of files) {
    const name = new TextEncoder().encode(path);
    const facts = [
      ...short(VERSION, UTF8_NAMES, STORED, 0, FIRST_OF_1980),
      ...long(await crc32(file), file.size, file.size),
      ...short(name.length, 0),
    ];
    const header = Uint8Array.from([...long(0x04034b50), ...facts, ...name]);
    members.push(header, file);
    directory.push(Uint8Array.from([...long(0x02014b50), ...short(VERSION), ...facts, ...short(0, 0, 0), ...long(0, offset), ...name]));
    offset += header.length + file.size;
    onProgress(directory.length / files.length);
  }
  const size = directory.reduce((sum, entry) => sum + entry.length, 0);
  const end = [...long(0x06054b50), ...short(0, 0, files.length, files.length), ...long(size, offset), ...short(BUNDLE.length), ...BUNDLE];
  return new Blob([...members, ...directory, Uint8Array.from(end)]);
}
