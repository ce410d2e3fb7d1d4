import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Link, type LinkProps } from 'react-router';
import { Spinner } from './spinner';
import { Tooltip } from './tooltip';

const variants = {
  primary: 'bg-accent text-on-accent shadow-raised not-aria-disabled:hover:bg-accent-hover',
  secondary: 'border border-ink/20 bg-surface text-ink shadow-raised not-aria-disabled:hover:bg-sunken',
  ghost: 'text-muted not-aria-disabled:hover:bg-sunken not-aria-disabled:hover:text-ink',
  danger: 'bg-danger text-canvas shadow-raised not-aria-disabled:hover:bg-danger/90',
};

interface Look {
  variant?: keyof typeof variants;
  size?: 'sm' | 'md';
  icon?: LucideIcon;
  className?: string;
}

function buttonClass({ variant = 'secondary', size = 'md', className }: Look, isSquare: boolean): string {
  return clsx(
    'inline-flex shrink-0 cursor-pointer items-center justify-center gap-2 rounded-full text-sm font-medium whitespace-nowrap transition-colors',
    'aria-disabled:cursor-not-allowed aria-disabled:opacity-55 disabled:cursor-not-allowed disabled:opacity-55 data-pending:cursor-progress',
    size === 'sm' ? ['h-8', isSquare ? 'w-8' : 'px-3.5'] : ['h-10', isSquare ? 'w-10' : 'px-4.5'],
    variants[variant],
    className,
  );
}

export interface ButtonProps extends Look, Omit<AriaButtonProps, 'className' | 'children'> {
  children?: ReactNode;
  /** Why the action cannot be taken now. The button stays focusable and says so on hover, focus or tap. */
  unavailable?: string | false | undefined;
}

export function Button({
  variant,
  size,
  className,
  icon: Icon,
  unavailable,
  children,
  ...props
}: ButtonProps): ReactElement {
  const [isExplaining, setExplaining] = useState(false);
  const isSquare = children === undefined;
  const explanation = unavailable || (isSquare ? props['aria-label'] : undefined);
  const refusal: AriaButtonProps = { 'aria-disabled': true, type: 'button', onPress: () => setExplaining(true) };

  return (
    <Tooltip content={explanation} isOpen={isExplaining && Boolean(explanation)} onOpenChange={setExplaining}>
      <AriaButton
        {...props}
        {...(unavailable ? refusal : {})}
        className={buttonClass({ variant, size, className }, isSquare)}
      >
        {props.isPending ? <Spinner /> : Icon && <Icon />}
        {children}
      </AriaButton>
    </Tooltip>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, variant = 'ghost', ...props }: IconButtonProps): ReactElement {
  return <Button aria-label={label} variant={variant} {...props} />;
}

export function LinkButton({
  variant,
  size,
  className,
  icon: Icon,
  children,
  ...props
}: Look & LinkProps): ReactElement {
  return (
    <Link {...props} className={buttonClass({ variant, size, className }, false)}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
