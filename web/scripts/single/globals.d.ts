/** Each part of the module by its file's name, gzipped and in Base64. */
declare const PARTS: Record<string, string>;
/** The worker's script. */
declare const WORKER: string;
