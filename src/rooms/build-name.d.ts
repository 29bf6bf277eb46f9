/** Filled in by the build, from scripts/build-name.ts. */
declare const BUILD_NAME: string;
