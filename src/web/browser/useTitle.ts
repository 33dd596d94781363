import { useEffect } from 'react';
import { afterPaint } from '../../kit/afterPaint.ts';
import { t } from '../../kit/messages.ts';

const parts: { alert?: string; page?: string } = {};

function usePart(part: keyof typeof parts, text: string | undefined): void {
  useEffect(() => {
    parts[part] = text;
    // A new title has the page's styles checked again, which a move should not wait for.
    afterPaint(() => {
      document.title = [parts.alert, parts.page, t('appName')].filter(Boolean).join(' · ');
    });
  }, [part, text]);
}

export function useTitle(title?: string): void {
  usePart('page', title);
}

/** Goes before the title of whichever page is open. */
export function useTitleAlert(alert?: string): void {
  usePart('alert', alert);
}
