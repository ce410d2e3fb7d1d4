import type { FindingPlatform } from '@licet/sdk';
import facebook from 'bootstrap-icons/icons/facebook.svg';
import globe from 'bootstrap-icons/icons/globe2.svg';
import instagram from 'bootstrap-icons/icons/instagram.svg';
import linkedin from 'bootstrap-icons/icons/linkedin.svg';
import tiktok from 'bootstrap-icons/icons/tiktok.svg';
import twitter from 'bootstrap-icons/icons/twitter-x.svg';
import youtube from 'bootstrap-icons/icons/youtube.svg';
import type { ReactElement } from 'react';

/** lucide has no brand marks. */
export const PLATFORMS: Record<FindingPlatform, { label: string; icon: string }> = {
  YOUTUBE: { label: 'YouTube', icon: youtube },
  FACEBOOK: { label: 'Facebook', icon: facebook },
  INSTAGRAM: { label: 'Instagram', icon: instagram },
  TIKTOK: { label: 'TikTok', icon: tiktok },
  LINKEDIN: { label: 'LinkedIn', icon: linkedin },
  TWITTER: { label: 'X (Twitter)', icon: twitter },
  OTHER: { label: 'Other site', icon: globe },
};

export function PlatformIcons({ platforms }: { platforms: readonly FindingPlatform[] }): ReactElement {
  return (
    <span className="relative inline-flex flex-wrap gap-2 align-middle text-ink/75">
      {platforms.map((platform) => {
        const { label, icon } = PLATFORMS[platform];
        return (
          <span
            key={platform}
            role="img"
            aria-label={label}
            title={label}
            style={{ maskImage: `url("${icon}")` }}
            className="size-4.5 bg-current mask-contain mask-no-repeat forced-color-adjust-none"
          />
        );
      })}
    </span>
  );
}
