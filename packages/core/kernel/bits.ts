// Short names for logic on masks. The build inlines them all.

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

export function or3(a: v128, b: v128, c: v128): v128 {
  return or(or(a, b), c);
}

/** `a` without `b`. */
export function but(a: v128, b: v128): v128 {
  return v128.andnot(a, b);
}

/** Where two or more of the three are set. */
export function several(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(or(a, b), c));
}

export function noLanes(): v128 {
  return i64x2.splat(0);
}

export function allLanes(): v128 {
  return i64x2.splat(-1);
}

export function laneCount(lanes: v128): u32 {
  return <u32>(popcnt(i64x2.extract_lane(lanes, 0)) + popcnt(i64x2.extract_lane(lanes, 1)));
}

/** Lanes 0 to 63 of a mask for `first` = 0, and the others for `first` = 64. */
export function halfOf(lanes: v128, first: u32): u64 {
  return first === 0 ? i64x2.extract_lane(lanes, 0) : i64x2.extract_lane(lanes, 1);
}

/** Flips one lane's bit of the mask at an address. */
export function flipLane(mask: u32, lane: u32): void {
  const at = mask + (lane >> 3);
  store<u8>(at, load<u8>(at) ^ ((<u32>1) << (lane & 7)));
}
