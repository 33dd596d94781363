import { fraction, pick, type Rng } from '../../../../core/rng.ts';
import { equipAction, formatAction, type Gear, type View } from '../../rules/index.ts';
import { dealOut, type Recipe } from '../compact/deal-out.ts';
import { type Formation, mirrored, placeOne, postings } from '../compact/posts.ts';
import { sightOf } from '../compact/sight.ts';
import { strikesOf } from '../compact/strikes.ts';
import { type Turn, turnsOf, turnText } from '../compact/turns.ts';
import { Glance } from './glance.ts';
import { reflex } from './reflexes.ts';

/**
 * A player that looks one turn ahead. Scripts are yardsticks: strength is measured against them, so their play
 * must never change, and they use nothing of the opponent but its compact form of the rules.
 */
export interface Script {
  readonly recipe: Recipe;
  readonly formation: Formation;
  /** How much the script likes a turn when there is nothing to kill or save: up to about 20. */
  habit(glance: Glance, turn: Turn): number;
}

export function playScript(script: Script, view: View, rng: Rng): string {
  if (view.phase === 'hands') return 'keep';
  if (view.phase === 'equipping') {
    return formatAction(equipAction(dealOut(view.sides[view.seat - 1].hand ?? [], script.recipe, 0, rng)));
  }
  if (view.phase === 'placing') {
    const formations = [script.formation, mirrored(script.formation)];
    return placeOne(view, pick(postings(view, formations, toughness), rng), rng);
  }
  return view.target ? strikesOf(view)[0].action : takeTurn(script, view, rng);
}

function toughness({ helmet, spear, rifle, speed, builder, cart, axe }: Gear): number {
  return 8 * helmet + 2 * (spear + builder) + rifle + speed + cart + axe;
}

function takeTurn(script: Script, view: View, rng: Rng): string {
  const glance = new Glance(sightOf(view));
  const scored = turnsOf(glance.field).map((turn) => ({
    turn,
    score: reflex(glance, turn) + script.habit(glance, turn) + fraction(rng),
  }));
  return turnText(glance.field, scored.reduce((best, next) => (next.score > best.score ? next : best)).turn);
}
