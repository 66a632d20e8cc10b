declare const RELEASE: { hash: string; urls: string[] };
