import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** The editor, in Turkish. */
export function editorOn(page: Page) {
  const form = page.locator('.ed-form');
  const field = (path: string) => form.locator(`[data-path="${path}"]`).first();
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const saveButton = button('Kaydet');
  const dialog = page.getByRole('dialog').last();
  const saveStatus = page.locator('.ed-save-bar [role=status]');

  async function go(route: string) {
    // The screen that is open may have the same elements as the next one.
    await page.evaluate(() => (location.hash = '#/more'));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Diğer');
    await page.evaluate((hash) => (location.hash = hash), `#/${route}`);
  }

  return {
    page,
    form,
    dialog,
    saveButton,
    saveStatus,
    button,
    go,
    /** By its keys, such as "name/de". */
    field,
    box: (path: string) => field(path).getByRole('textbox').first(),
    async open(route: string) {
      await go(route);
      await expect(form).toBeVisible({ timeout: 30_000 });
    },
    showLanguage: (name: string) => page.getByRole('radio', { name: new RegExp(`^${name}`) }).check(),
    async save() {
      await saveButton.click();
      await expect(saveStatus).toHaveText('Kayıtlı', { timeout: 60_000 });
    },
    /** The previewed page is left out, because the site's own specs check it. */
    async expectAccessible() {
      const { violations } = await new AxeBuilder({ page }).exclude('iframe').analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ target }) => target.join())])).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    },
  };
}
