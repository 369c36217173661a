/** A class of a CSS Module, such as `oni5qa_skip`, or one that the designs select. Other matches do no harm. */
const CLASS_NAME = /(?<=["` ])(?:[\w-]+_|part-)[\w-]+/g;
const CHUNK_PATH = /static\/chunks\/[\w-]+\.js/g;

interface Chunk {
  classes: string[];
  /** The chunks that it may load later. */
  imports: string[];
}

function scan(code: string): Chunk {
  return { classes: code.match(CLASS_NAME) ?? [], imports: code.match(CHUNK_PATH) ?? [] };
}

/** Returns a function that lists the classes that React may render from a payload, with all its scripts. */
export function createClassFinder(readFile: (href: string) => string): (payload: string) => string[] {
  const chunks = new Map<string, Chunk>();
  return (payload) => {
    const { classes, imports } = scan(payload);
    const paths = new Set(imports);
    // The loop also visits the paths that are added to the set while it runs.
    for (const path of paths) {
      const chunk = chunks.get(path) ?? scan(readFile(`/_next/${path}`));
      chunks.set(path, chunk);
      classes.push(...chunk.classes);
      for (const imported of chunk.imports) paths.add(imported);
    }
    return classes;
  };
}
