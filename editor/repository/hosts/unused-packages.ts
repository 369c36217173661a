// The editor's bundle has this module in place of three packages that Gitbeaker imports and our requests never call.
// They would add 105 KB to the first screen. scripts/editor/bundle.ts lists them.

export default function unused(): never {
  throw new Error('This package is left out of the editor’s bundle.');
}

export { unused as RateLimiterMemory, unused as RateLimiterQueue };
