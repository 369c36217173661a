import { expect, type Page } from '@playwright/test';

/** The editor, in Turkish. */
export function editorOn(page: Page) {
  const form = page.locator('.ed-form');
  const saveButton = page.getByRole('button', { name: 'Kaydet', exact: true });
  return {
    form,
    saveButton,
    /** By its keys, such as "name/de". */
    field: (path: string) => form.locator(`[data-path="${path}"]`).first(),
    box: (path: string) => form.locator(`[data-path="${path}"]`).first().getByRole('textbox'),
    async open(hash: string) {
      await page.evaluate((own) => (location.hash = own), `#/collections/${hash}`);
      await expect(form).toBeVisible();
    },
    async save() {
      await saveButton.click();
      await expect(form).toBeHidden({ timeout: 60_000 });
    },
  };
}
