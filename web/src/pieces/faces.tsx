import type { JSX } from 'preact';
import { rankSign } from '../text/names.js';

type Spot = readonly [x: number, y: number];

const SUITS: Record<string, string> = {
  H: 'M0 9C-3 4.5-9 1-9-4c0-5.5 7-6.5 9-1 2-5.5 9-4.5 9 1C9 1 3 4.5 0 9z',
  D: 'M0-10Q3-4.5 7.5 0 3 4.5 0 10-3 4.5-7.5 0-3-4.5 0-10z',
  S: 'M0-10C3-5 9-2.5 9 2c0 4.5-6 5.5-8 1.5Q1.3 8 3.5 9.5h-7Q-1.3 8-1 3.5C-3 7.5-9 6.5-9 2c0-4.5 6-7 9-12z',
  C: 'M2.6-1.7a4.4 4.4 0 1 0-5.2 0A4.4 4.4 0 1 0-.9 3.6Q-1.2 8-3.5 9.5h7Q1.2 8 .9 3.6A4.4 4.4 0 1 0 2.6-1.7z',
};
const STAR = 'M0-10 2.6-3.5 9.5-3.1 4.2 1.4 5.9 8.1 0 4.4-5.9 8.1-4.2 1.4-9.5-3.1-2.6-3.5z';
/** Part of the picture: cards have it in Latin letters wherever they are played. */
const JOKER = 'JOKER';
const HATS: Record<string, string> = {
  K: 'M-11-19-13-33-6-26 0-36 6-26 13-33 11-19z',
  Q: 'M-10-19-13-28Q-7-24-6-31-2-26 0-33 2-26 6-31 7-24 13-28L10-19z',
  J: 'M-12-19Q-13-29-1-29 5-37 14-35 10-32 7-28 13-25 11-19z',
  X: 'M-10-19Q-11-27-17-24-14-34-4-27-3-33 0-37 3-33 4-27 14-34 17-24 11-27 10-19z',
};

const columns = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [-11, y],
    [11, y],
  ]);
const middle = (...rows: number[]): Spot[] => rows.map((y) => [0, y]);
const PIPS: Record<string, Spot[]> = {
  2: middle(-27, 27),
  3: middle(-27, 0, 27),
  4: columns(-27, 27),
  5: [...columns(-27, 27), ...middle(0)],
  6: columns(-27, 0, 27),
  7: [...columns(-27, 0, 27), ...middle(-13.5)],
  8: [...columns(-27, 0, 27), ...middle(-13.5, 13.5)],
  9: [...columns(-29, -10, 10, 29), ...middle(0)],
  10: [...columns(-29, -10, 10, 29), ...middle(-19.5, 19.5)],
};
const DIE_PIPS: readonly (readonly Spot[])[] = [
  middle(0),
  [
    [11, -11],
    [-11, 11],
  ],
  [
    [11, -11],
    [0, 0],
    [-11, 11],
  ],
  columns(-11, 11),
  [...columns(-11, 11), ...middle(0)],
  columns(-11, 0, 11),
];

/** A card or a die. Whatever shows it must also name it, since the picture is hidden from readers. */
export function Face({ token }: { token: string }): JSX.Element {
  const isDie = token.startsWith('d');
  return (
    <svg
      class={isDie ? 'face die' : 'face card'}
      viewBox={isDie ? '-24 -24 48 48' : '-36 -50 72 100'}
      aria-hidden="true"
    >
      {isDie ? <DieArt pips={Number(token.slice(1))} /> : <CardArt card={token} />}
    </svg>
  );
}

/** 72 by 100, about the origin. */
export function CardArt({ card }: { card: string }): JSX.Element {
  const isJoker = card.startsWith('X');
  const [rank, suit] = isJoker ? ['X', ''] : [card.slice(0, -1), card.slice(-1)];
  const colour = suit === 'H' || suit === 'D' || card === 'X1' ? '#b91f25' : '#1c1c26';
  const [sign, hat] = [SUITS[suit] ?? STAR, HATS[rank]];
  return (
    <g fill={colour}>
      <rect x="-35.5" y="-49.5" width="71" height="99" rx="6" fill="#fffdf6" stroke="#cfc6b0" />
      {hat && (
        <rect x="-19" y="-41" width="38" height="82" rx="2" fill="#f6ecd2" stroke="#c9a24f" />
      )}
      {[0, 180].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          {isJoker ? (
            [...JOKER].map((letter, row) => (
              <text key={letter} class="index" x="-27" y={-37 + row * 9.5} font-size="10">
                {letter}
              </text>
            ))
          ) : (
            <>
              <text
                class="index"
                x="-26.5"
                y="-32"
                font-size={rank === '10' ? 14 : 17}
                letter-spacing="-1"
              >
                {rankSign(rank)}
              </text>
              <path d={sign} transform="translate(-26.5 -22) scale(.55)" />
            </>
          )}
          {hat && <Bust hat={hat} sign={sign} />}
        </g>
      ))}
      {rank === 'A' && <path d={sign} transform="scale(1.9)" />}
      {PIPS[rank]?.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={sign}
          transform={`translate(${x} ${y}) scale(.72) rotate(${y > 0 ? 180 : 0})`}
        />
      ))}
    </g>
  );
}

function Bust({ hat, sign }: { hat: string; sign: string }): JSX.Element {
  return (
    <g transform="translate(0 -3)">
      <path d="M-18 3Q-17-7-6-8H6Q17-7 18 3z" />
      <path d="M-10-20Q-13-10-9-7H9Q13-10 10-20z" fill="#7a5326" />
      <ellipse cy="-15" rx="7.5" ry="8.5" fill="#fbe3c4" />
      <path
        d="M-3.5-15.5h1.5M2-15.5h1.5M-2-11q2 1.5 4 0"
        fill="none"
        stroke="#4a3015"
        stroke-linecap="round"
      />
      <path d={hat} fill="#dba62f" stroke="#7a5326" stroke-width=".7" stroke-linejoin="round" />
      <path d={sign} fill="#f6ecd2" transform="translate(0 -1.5) scale(.36)" />
    </g>
  );
}

function DieArt({ pips }: { pips: number }): JSX.Element {
  return (
    <>
      <rect x="-23" y="-22" width="46" height="45" rx="10" fill="#cfc6b0" />
      <rect x="-23" y="-23" width="46" height="43.5" rx="10" fill="#fffdf6" />
      {DIE_PIPS[pips - 1]?.map(([x, y]) => (
        <circle
          key={`${x} ${y}`}
          cx={x}
          cy={y - 1}
          r={pips === 1 ? 6 : 4.2}
          fill={pips === 1 ? '#b91f25' : '#1c1c26'}
        />
      ))}
    </>
  );
}
