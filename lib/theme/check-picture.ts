// The rules for a logo or an icon. The build and the editor's upload both apply them.
import { createDiagnostic, type Diagnostic, type Diagnostics } from '@/lib/model/diagnostics';
import { hasEmbeddedFont, isSvg, linkedFiles, liveText } from './svg';

/** Whether a picture can be read, and has any visible pixels. sharp finds this out in a build, a canvas in the editor. */
export type Appearance = 'drawn' | 'blank' | 'unreadable';

interface BrandPicture {
  file: string;
  data: Uint8Array;
  appearance: Appearance;
  isIcon: boolean;
}

export function checkBrandPicture({ file, data, appearance, isIcon }: BrandPicture): Partial<Diagnostics> {
  if (/\.svg$/i.test(file) && !isSvg(data)) return { errors: [createDiagnostic('notSvg', { file })] };
  if (appearance === 'unreadable') return { errors: [createDiagnostic('notALogo', { file })] };

  const names = isSvg(data) ? linkedFiles(data) : [];
  const written = isSvg(data) ? liveText(data) : '';
  const warnings: Diagnostic[] = [];
  if (names.length > 0) warnings.push(createDiagnostic('svgLinksFiles', { file }, { names }));
  // The build draws the icons, and cannot use an embedded font as a browser does.
  if (written && (isIcon || !hasEmbeddedFont(data)))
    warnings.push(createDiagnostic('svgLiveText', { file }, { written }));
  if (appearance !== 'blank' || written) return { warnings };
  return names.length > 0 ? { errors: warnings } : { warnings: [createDiagnostic('blankLogo', { file })] };
}
