/*---
claim: Work that is split over timers lets another timer run between its pieces.
rule: same-delay-in-order
source: Article "JavaScript - Event Loop"
level: observed
features: [timers]
expect: [piece 1, other, piece 2]
forbid: [piece 1, piece 2, other]
---*/
function piece(n) {
  console.log('piece', n);
  if (n < 2) setTimeout(piece, 0, n + 1);
}
setTimeout(piece, 0, 1);
setTimeout(() => console.log('other'), 0);
