import type { Mail } from '../../adapters/mail';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import type { Letter } from '../../platform/letters';
import type { Change } from '../../platform/transaction';

/** With the jobs' backoff, about six hours: a mail server is often away for a while. */
export const MAIL_ATTEMPTS = 20;

export function queueLetter(change: Change<unknown>, to: string, letter: Letter): Promise<void> {
  return enqueueJob(change, 'mail.send', { to, letter });
}

export const sendLetter: Job<'mail.send'> = {
  concurrency: 2,
  maxAttempts: MAIL_ATTEMPTS,
  run: ({ mail, settings }, { to, letter }) => mail.send(renderLetter(to, letter, settings.publicUrl)),
};

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function renderLetter(to: string, { subject, paragraphs, action }: Letter, publicUrl: string): Mail {
  const link = action && publicUrl + action.path;
  const button =
    'display:inline-block;padding:10px 18px;border-radius:8px;background:#2b3fd9;color:#fff;text-decoration:none';
  return {
    to,
    link,
    subject: subject.replace(/\s+/g, ' '),
    text: [...paragraphs, ...(action && link ? [`${action.label}: ${link}`] : [])].join('\n\n'),
    html: [
      '<div style="max-width:520px;margin:24px auto;font:16px/1.5 system-ui,sans-serif">',
      '<p style="font-size:20px;font-weight:700">Licet</p>',
      ...paragraphs.map((text) => `<p style="white-space:pre-line">${escapeHtml(text)}</p>`),
      action && link ? `<p><a href="${escapeHtml(link)}" style="${button}">${escapeHtml(action.label)}</a></p>` : '',
      '</div>',
    ].join('\n'),
  };
}
