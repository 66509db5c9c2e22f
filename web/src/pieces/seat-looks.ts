/** Each seat has a colour and a shape, so that no one needs the colour to tell them apart. */
export interface SeatLook {
  readonly colour: string;
  readonly fill: string;
  /** For the shape on `fill`. */
  readonly ink: string;
  /** A path within 1 of the origin. */
  readonly shape: string;
}

const [LIGHT, DARK] = ['#ffffff', '#1d1408'];
const RED: SeatLook = {
  colour: 'red',
  fill: '#c8322b',
  ink: LIGHT,
  shape: 'M0-.8a.8.8 0 1 0 .01 0zm0 .42a.38.38 0 1 1-.01 0z',
};

export const LOOKS: readonly SeatLook[] = [
  RED,
  { colour: 'blue', fill: '#1f68c4', ink: LIGHT, shape: 'M0-.95.9.65H-.9z' },
  { colour: 'yellow', fill: '#f2b807', ink: DARK, shape: 'M-.62-.62H.62V.62H-.62z' },
  { colour: 'green', fill: '#12885f', ink: LIGHT, shape: 'M0-1 .8 0 0 1-.8 0z' },
  {
    colour: 'purple',
    fill: '#8446b8',
    ink: LIGHT,
    shape: 'M0-1 .26-.35.95-.31.42.14.59.81 0 .44-.59.81-.42.14-.95-.31-.26-.35z',
  },
  {
    colour: 'sky',
    fill: '#5fcbe8',
    ink: DARK,
    shape: 'M-.27-.85h.54v.58h.58v.54h-.58v.58h-.54v-.58h-.58v-.54h.58z',
  },
];

export function lookOf(seat: number): SeatLook {
  return LOOKS[seat] ?? RED;
}
