import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import {
  Button as AriaButton,
  Text,
  UNSTABLE_Toast as AriaToast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastRegion as AriaToastRegion,
  type QueuedToast,
} from 'react-aria-components';
import { errorMessage } from '../lib/error-message';
import { createToasts } from './toast-queue';
import { toneIcon, toneText, type Tone } from './tone';

interface ToastOptions {
  message?: string;
  /** Milliseconds before it fades. */
  duration?: number;
  action?: { label: string; onPress: () => void };
}

interface ToastMessage extends ToastOptions {
  tone: Tone;
  title: string;
  duration: number;
}

const FADE_MS = 600;
/** On a phone, a stack would cover what the person is doing. */
const toasts = createToasts<ToastMessage>(() => (matchMedia('(width < 40rem)').matches ? 1 : 3));

function announcer(tone: Tone, usualDuration: number): (title: string, options?: ToastOptions) => void {
  return (title, options) => {
    const duration = options?.duration ?? usualDuration;
    toasts.add({ ...options, tone, title, duration }, duration + FADE_MS);
  };
}

export const toast = {
  success: announcer('success', 2000),
  info: announcer('info', 3000),
  error: announcer('danger', 5000),
};

/** The `onError` of a change that has no form or dialog to show it in. */
export function reportFailure(title: string): (error: unknown) => void {
  return (error) => toast.error(title, { message: errorMessage(error) });
}

export function ToastRegion(): ReactElement {
  return (
    <AriaToastRegion
      queue={toasts.onScreen}
      className="toast-region fixed inset-x-3 top-3 z-100002 flex flex-col gap-2 outline-none sm:top-18 sm:mx-auto sm:w-96"
    >
      {({ toast: queued }) => <Toast queued={queued} />}
    </AriaToastRegion>
  );
}

function Toast({ queued }: { queued: QueuedToast<ToastMessage> }): ReactElement {
  const { tone, title, message, duration, action } = queued.content;
  const Icon = toneIcon[tone];
  const timing: CSSProperties & { '--toast-duration': string } = { '--toast-duration': `${duration}ms` };

  return (
    <AriaToast
      toast={queued}
      style={timing}
      className="toast flex items-start gap-3 rounded-card border border-ink/18 bg-surface p-4 shadow-floating"
    >
      <Icon className={clsx('mt-0.5', toneText[tone])} />
      <div className="min-w-0 flex-1">
        <ToastContent className="flex flex-col">
          <Text slot="title" className="font-semibold">
            {title}
          </Text>
          {message && (
            <Text slot="description" className="text-muted">
              {message}
            </Text>
          )}
        </ToastContent>
        {action && (
          <AriaButton
            className="link mt-1.5"
            onPress={() => {
              action.onPress();
              toasts.onScreen.close(queued.key);
            }}
          >
            {action.label}
          </AriaButton>
        )}
      </div>
      <AriaButton
        slot="close"
        className="-m-0.5 grid size-6 cursor-pointer place-items-center rounded-full text-muted hover:bg-sunken"
      >
        <X />
      </AriaButton>
    </AriaToast>
  );
}
