import { NextIntlClientProvider } from 'next-intl';
import { renderToStaticMarkup } from 'react-dom/server';
import { Heading } from './text';

const render = (title: string) =>
  renderToStaticMarkup(
    <NextIntlClientProvider locale="de" messages={{}} timeZone="UTC">
      <Heading title={title} />
    </NextIntlClientProvider>,
  );

test.each(['Ein langer Titel aus vielen kurzen Wörtern', 'Datenschutz-Grund\u00adverordnung'])(
  'the heading "%s", which can break, gets no markup',
  (title) => expect(render(title)).toBe(`<h2>${title}</h2>`),
);

test('a heading with a very long word states its width', () => {
  expect(render('Die Datenschutzgrundverordnung')).toMatch(/^<h2><span class="fitted" style="--longest-word:1\d/);
});
