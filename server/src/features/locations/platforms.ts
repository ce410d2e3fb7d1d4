/** A site that many people publish on, so that only a part of it can be a location. */
export interface SharedPlatform {
  /** Other hosts that serve the same pages. */
  aliases?: string[];
  /** Matches a path that names nobody and nothing yet, such as `channel` or `store/apps`. */
  open?: RegExp;
  /** Matches the start of a path that is a handle, which is the same in any case. Ids of posts are not. */
  handle?: RegExp;
  /** The parameters that say which page it is. The others, such as a start time, do not. */
  identifiers?: string[];
}

const FIRST_SEGMENT = /^[^/]+/;
const byHandle: SharedPlatform = { handle: FIRST_SEGMENT };

export const SHARED_PLATFORMS = new Map<string, SharedPlatform>(
  Object.entries({
    'youtube.com': {
      aliases: ['music.youtube.com', 'youtube-nocookie.com', 'youtu.be'],
      open: /^(watch|playlist|channel|c|user|shorts|embed|live|post|clip|results|feed)$/i,
      handle: /^(@|c\/|user\/)[^/]+/,
      identifiers: ['v', 'list'],
    },
    'facebook.com': {
      aliases: ['web.facebook.com', 'fb.com'],
      open: /^(watch|reel|groups|pages|people|events|photo|share(\/\w)?|marketplace(\/item)?|\w+\.php)$/i,
      handle: /^(groups\/)?[^/]+/,
      identifiers: ['id', 'v', 'fbid', 'story_fbid'],
    },
    'instagram.com': { open: /^(p|reels?|tv|stories|explore)$/i, handle: FIRST_SEGMENT },
    'tiktok.com': { open: /^(t|tag|music|discover|embed(\/v2)?)$/i, handle: /^@[^/]+/ },
    'linkedin.com': {
      open: /^(in|company|school|showcase|posts|pulse|feed(\/update)?)$/i,
      handle: /^(in|company|school|showcase)\/[^/]+/,
    },
    'x.com': {
      aliases: ['twitter.com', 'mobile.twitter.com'],
      open: /^(i(\/web)?(\/status)?|hashtag|search)$/i,
      handle: FIRST_SEGMENT,
    },
    'reddit.com': { aliases: ['old.reddit.com'], open: /^(r|u|user|comments)$/i, handle: /^(r|u|user)\/[^/]+/ },
    'twitch.tv': { open: /^(videos|directory)$/i, handle: FIRST_SEGMENT },
    'vimeo.com': { open: /^(channels|groups|showcase)$/i, handle: FIRST_SEGMENT },
    'pinterest.com': { open: /^pin$/i, handle: FIRST_SEGMENT },
    'artstation.com': { open: /^(artwork|marketplace(\/p)?)$/i, handle: FIRST_SEGMENT },
    'behance.net': { open: /^gallery$/i, handle: FIRST_SEGMENT },
    'flickr.com': { open: /^(photos|people)$/i },
    'bsky.app': { open: /^profile$/i, handle: /^profile\/[^/]+/ },
    'etsy.com': { open: /^([a-z]{2}(\/|$))?(shop|listing)?$/i, handle: /^shop\/[^/]+/ },
    'amazon.com': { open: /^(dp|gp(\/product)?|stores(\/page)?)$/i },
    'ebay.com': { open: /^(itm|str|usr)$/i },
    'roblox.com': { open: /^(games|groups|communities|users|catalog)$/i },
    'store.steampowered.com': { open: /^(app|developer|publisher)$/i },
    'store.epicgames.com': { open: /^([a-z]{2}(-\w+)?(\/|$))?p?$/i },
    'play.google.com': { open: /^store(\/|$)/i, identifiers: ['id'] },
    'apps.apple.com': { open: /^([a-z]{2}(\/|$))?(app|developer)?$/i },
    'open.spotify.com': { open: /^(artist|album|track|show|episode|playlist|user)$/i },
    'deviantart.com': byHandle,
    'github.com': byHandle,
    'medium.com': byHandle,
    'patreon.com': { open: /^(c|posts)$/i, handle: FIRST_SEGMENT },
    'soundcloud.com': byHandle,
    'threads.com': { aliases: ['threads.net'], handle: FIRST_SEGMENT },
    'tumblr.com': byHandle,
    'bandcamp.com': {},
    'imgur.com': { open: /^(a|gallery|user)$/i },
    'itch.io': {},
  }),
);

const ALIASES = new Map(
  [...SHARED_PLATFORMS].flatMap(([host, { aliases = [] }]) =>
    [`m.${host}`, ...aliases].map((alias): [string, string] => [alias, host]),
  ),
);

export function mainHostOf(host: string): string {
  return ALIASES.get(host) ?? host;
}
