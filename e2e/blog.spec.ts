import type { Page } from '@playwright/test';
import { readMarkdown } from '@/lib/messages/markdown';
import { postContent, type Post } from '@/lib/model/content-types/blog';
import { POSTS_PER_PAGE } from '@/lib/model/limits';
import { plainText } from '@/lib/parse/markdown-tree';
import { pageHref } from '@/lib/routing/routes';
import { list } from '@/lib/source/content';
import { GUEST, mailForm } from './support/mail';
import { expect, interceptEmail, open, ready, test, messagesFor } from './support/test';

const t = messagesFor('tr');
const posts = list(postContent);
const newest = posts[0] as Post;
const textOf = ({ id }: Post) => readMarkdown(postContent, id, 'tr');
const titlesOf = (list: Post[]) => list.slice(0, POSTS_PER_PAGE).map((post) => textOf(post).title);
const cards = (page: Page) => page.locator('main article h2');
const stored = (page: Page) => page.evaluate(() => JSON.parse(localStorage.getItem('commenter') ?? 'null'));

test('the listing is searched and filtered through its address', async ({ page }) => {
  await open(page, '/tr/blog');
  await expect(cards(page)).toHaveText(titlesOf(posts));
  const search = page.getByRole('searchbox');

  const phrase = plainText(textOf(newest).blocks).split(' ').slice(0, 9).join(' ').toLocaleUpperCase('tr');
  await search.fill(phrase);
  await expect(cards(page)).toHaveText(titlesOf([newest]));
  await page.reload();
  await expect(search).toHaveValue(phrase);
  await expect(cards(page)).toHaveText(titlesOf([newest]));

  await search.fill('<b>qqqq</b>');
  await search.press('Enter');
  await expect(page.getByText(t('blogBrowser.empty'))).toBeVisible();
  await expect(page.locator('main').getByRole('status')).toContainText('<b>qqqq</b>');
  await page.getByRole('link', { name: t('blogBrowser.showAll') }).click();
  await expect(search).toHaveValue('');

  const categories = page.getByRole('navigation', { name: t('blogBrowser.category') });
  await categories.getByRole('link', { name: 'Kayak' }).click();
  await expect(page).toHaveURL(`/tr/blog?category=${newest.category}`);
  await expect(cards(page)).toHaveText(titlesOf(posts.filter((post) => post.category === newest.category)));
  await page.goBack();
  await expect(cards(page)).toHaveText(titlesOf(posts));

  await page
    .getByRole('link', { name: t('blog.readMore') })
    .first()
    .click();
  await expect(page.locator('h1')).toHaveText(textOf(newest).title);
});

test('the bare address shows the newest post, and leads on to others', async ({ page }) => {
  await open(page, '/tr/blog_details?title=Other');
  const { title } = textOf(newest);
  await expect(page.locator('h1')).toHaveText(title);
  const canonical = (await page.locator('link[rel=canonical]').getAttribute('href')) ?? '';
  expect(new URL(canonical).pathname).toBe(pageHref('tr', 'post', newest.id));
  const data = JSON.parse((await page.locator('script[type="application/ld+json"]').textContent()) ?? '');
  expect(data['@graph']).toContainEqual(
    expect.objectContaining({
      '@type': 'BlogPosting',
      headline: title,
      datePublished: '2026-12-14T00:00:00+03:00',
      url: canonical,
    }),
  );
  await expect(page.locator(`a[target=_blank][href*="${encodeURIComponent(canonical)}"]`)).toHaveCount(4);
  await expect(page.locator('a[rel=next]')).toHaveCount(0);
  await expect(page.locator('a[rel=prev]')).toHaveAttribute('href', pageHref('tr', 'post', posts[1].id));

  await page.locator('article').getByRole('link', { name: 'İlk ziyaret', exact: true }).click();
  await expect(cards(page)).toHaveText(titlesOf(posts.filter((post) => post.tags.includes('first-visit'))));
});

test('a reply is mailed to the hotel, naming the post and the comment', async ({ page }) => {
  const [comment] = newest.comments;
  const service = await interceptEmail(page);
  await open(page, pageHref('tr', 'post', newest.id));
  const form = mailForm(page, 'tr');
  const note = form.form.getByRole('status');
  const reply = page.getByRole('button', { name: t('blog.comments.reply') }).first();

  await reply.click();
  await page.getByRole('button', { name: t('blog.form.cancelReply') }).click();
  await expect(note).toBeEmpty();
  await reply.click();
  await expect(form.field('message')).toBeFocused();
  await expect(note).toContainText(`${comment?.name}`);

  await form.fill({ name: GUEST.name, email: GUEST.email, website: 'ayse.example', message: 'Katılıyorum.' });
  await form.send();
  await expect(form.dialog).toContainText(t('blog.form.sent'));
  expect(service.requests).toHaveLength(1);
  const sent = service.requests[0]?.template_params;
  expect(sent?.from_subject).toBe(t('blog.form.subject', { title: textOf(newest).title }));
  for (const part of [pageHref('tr', 'post', newest.id), 'ayse.example', comment?.name, 'Katılıyorum.']) {
    expect(sent?.from_message).toContain(part);
  }
  await expect(page).toHaveURL(pageHref('tr', 'post', newest.id));
  await expect(form.field('name')).toHaveValue('');
  expect(await stored(page)).toBeNull();
});

test('a commenter’s details are kept only while the box is ticked', async ({ page }) => {
  await interceptEmail(page);
  await open(page, pageHref('tr', 'post', newest.id));
  const form = mailForm(page, 'tr');
  const box = page.getByLabel(t('blog.form.remember'));
  const details = { name: GUEST.name, email: GUEST.email, website: '' };

  await box.check();
  await form.fill({ ...details, message: 'Merhaba' });
  await form.send();
  await expect(form.field('message')).toHaveValue('');
  await expect(form.field('name')).toHaveValue(GUEST.name);
  expect(await stored(page)).toEqual(details);

  await page.reload();
  await expect(form.field('email')).toHaveValue(GUEST.email);
  await expect(box).toBeChecked();
  await box.uncheck();
  expect(await stored(page)).toBeNull();
  await expect(form.field('email')).toHaveValue(GUEST.email);

  await page.evaluate(() => localStorage.setItem('commenter', '{"name":1'));
  await page.reload();
  await ready(page);
  await expect(form.field('name')).toHaveValue('');
  await expect(box).not.toBeChecked();
});
