import type { ReactElement } from 'react';

// A picture keeps its own colours in both themes.
const [blue, night, paper, coral, gold] = ['#2438d6', '#111a6b', '#f8f1e1', '#f2694b', '#f5bd4f'];

/** A wall of six prints, drawn from the logo's corner and seal. */
export function Poster(): ReactElement {
  return (
    <div className="m-3 ml-0 flex flex-col overflow-hidden rounded-card bg-[#111a6b] max-lg:hidden">
      <div className="relative flex-1">
        <svg
          aria-hidden
          viewBox="0 0 600 400"
          preserveAspectRatio="xMidYMid slice"
          className="absolute inset-0 size-full"
        >
          <rect width="600" height="400" fill={blue} />
          <circle cx="100" cy="130" r="62" fill={gold} />
          <path d="M0 130h200v70H0z" fill={night} />
          <path d="M48 146h104M64 162h72M84 178h32" stroke={gold} strokeWidth="6" />
          <path d="M200 0h200v200H200z" fill={paper} />
          <path d="M250 50h26v74h74v26H250z" fill={night} />
          <circle cx="319" cy="81" r="31" fill={blue} />
          <path d="M400 0h200v200H400z" fill={coral} />
          <path d="M400 200V0a200 200 0 0 1 200 200z" fill={gold} />
          <path d="M400 200V66a134 134 0 0 1 134 134z" fill={paper} />
          <path d="M400 200v-68a68 68 0 0 1 68 68z" fill={blue} />
          <path d="M0 200h200v200H0z" fill={coral} />
          <path d="M0 300q100-110 200 0-100 110-200 0z" fill={paper} />
          <circle cx="100" cy="300" r="38" fill={blue} />
          <circle cx="100" cy="300" r="16" fill={night} />
          <path
            d="M225 280v40m25-65v90m25-115v140m25-100v60m25-90v120m25-90v60m25-42v24"
            stroke={paper}
            strokeWidth="12"
            strokeLinecap="round"
          />
          <path d="M400 200h200v200H400z" fill={paper} />
          <circle cx="535" cy="262" r="30" fill={coral} />
          <path d="m470 400 75-85 55 62v23z" fill={blue} />
          <path d="m400 350 60-75 100 125H400z" fill={night} />
        </svg>
      </div>
      <div className="p-10 text-[#f8f1e1] xl:p-12">
        <p className="font-display text-3xl font-semibold">
          Good work,
          <br />
          used with permission.
        </p>
        <p className="mt-4 max-w-md text-base opacity-85">
          Publish on your terms, approve each step from prototype to launch, and keep a record of every license.
        </p>
      </div>
    </div>
  );
}
