import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Marked } from 'marked';

/** The anchor that GitHub gives a heading. */
export function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');
}

/** Lets the app import a page of docs/games as HTML, so that the manual and the app share one text. */
export function rulesPages() {
  return {
    name: 'rules-pages',
    transform: {
      filter: { id: /\.md$/ },
      handler: (markdown, file) => ({
        code: `export default ${JSON.stringify(rulesHtml(markdown, basename(file, '.md')))};`,
        map: null,
      }),
    },
  };
}

function rulesHtml(markdown, game) {
  const renderer = {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="rule-${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const label = this.parser.parseInline(tokens);
      if (/^https?:/.test(href)) return `<a href="${href}" target="_blank" rel="noreferrer">${label}</a>`;
      const rules = /^(?:([\w-]+)\.md)?(?:#(.+))?$/.exec(href);
      // The rest of the manual is not part of the app.
      return rules ? `<a href="#/rules/${rules[1] ?? game}/${rules[2] ?? ''}">${label}</a>` : label;
    },
  };
  return new Marked({ renderer }).parse(markdown);
}

/** Writes a gzipped twin of each text file, for the server to send as it is. */
export function precompress() {
  return {
    name: 'precompress',
    writeBundle({ dir }, bundle) {
      for (const [file, { code, source }] of Object.entries(bundle)) {
        if (/\.(js|css|wasm)$/.test(file)) writeFileSync(join(dir, `${file}.gz`), gzipSync(code ?? source));
      }
    },
  };
}
