declare const RELEASE: { hash: string; edition: number; urls: string[] };
