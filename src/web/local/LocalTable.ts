import { messageOf } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import type { Result } from '../../core/result.ts';
import type { ComputerQuestion, LocalPlayer, Session } from '../../core/session.ts';
import type { GameNode } from '../../core/tree.ts';
import { afterPaint } from '../../kit/afterPaint.ts';
import { pauseMs } from '../../kit/motion.ts';
import { explainRefusal } from '../../text/refusals.ts';
import type { Words } from '../../text/words.ts';
import { Store } from '../browser/Store.ts';
import { OpponentWorker } from '../computer/OpponentWorker.ts';
import { gameIn, type Seating, saveOf, sessionOf, startNextGame } from '../saves/games.ts';
import {
  findSave,
  isReadable,
  isStored,
  onChangeElsewhere,
  type Save,
  type StorageProblem,
  storeSave,
} from '../saves/saves.ts';
import { t } from './messages.ts';

/** The computer waits at least this long, so that a person can follow one step at a time. */
const PAUSE_MS = { play: 700, setUp: 200 };

export interface LocalState {
  readonly seating: Seating;
  readonly session: Session;
  readonly storageProblem: StorageProblem | null;
  readonly computerProblem: string | null;
  /** Another tab has deleted the game, so it is neither played nor stored unless it is kept after all. */
  readonly deleted: boolean;
}

/** A game at this screen: it saves after every action, and plays the computer's seats. */
export class LocalTable extends Store<LocalState> {
  readonly opponent: OpponentWorker;
  readonly #words: Words;
  /** Rises whenever the game changes, so that an answer to an older position is dropped. */
  #changes = 0;
  /** What was last stored or read. */
  #save: Save;
  /** Set while a change waits to be painted before it is stored. */
  #stopWaiting: (() => void) | null = null;

  constructor(
    opened: Save,
    node: GameNode,
    words: Words,
    opponent = new OpponentWorker(node.position.game.id),
  ) {
    const session = sessionOf(opened, node);
    // Dice that were left waiting may be thrown now, and a reload must not throw them again.
    const save = session.node === node ? opened : saveOf(opened, session.node);
    const storageProblem = save === opened && isStored(save.id) ? null : storeSave(save);
    super({ seating: save, session, storageProblem, computerProblem: null, deleted: false });
    this.#save = save;
    this.#words = words;
    this.opponent = opponent;
  }

  /** Sets the table going, and returns how to stop it. */
  open(): () => void {
    const stopListening = onChangeElsewhere(() => this.#catchUp(), this.#save.id);
    const store = () => this.#storeChange();
    window.addEventListener('pagehide', store);
    this.wakeComputer();
    return () => {
      stopListening();
      window.removeEventListener('pagehide', store);
      store();
      this.#changes++;
      this.opponent.stop();
    };
  }

  /** The game as it stands, in the form that it is stored. */
  save(): Save {
    this.#storeChange();
    return this.#save;
  }

  /** Returns why not, if the action was refused. */
  play(seat: Seat, action: string): string | null {
    return this.#change((session) => session.play(seat, action));
  }

  join(player: LocalPlayer): string | null {
    return this.#change((session) => session.join(player));
  }

  undo(): void {
    if (this.#catchUp() || this.get().deleted) return;
    const earlier = this.get().session.undo();
    if (earlier) this.#commit(earlier);
  }

  /** Ties the game if every computer still in it is willing. Returns why not, otherwise. */
  async offerTie(seat: Seat): Promise<string | null> {
    const offer = this.get().session.offerTie(seat);
    if (!offer.ok) return explainRefusal(offer.refusal);
    const { session, asked } = offer.value;
    this.update({ session });
    const answers = asked.map(({ view, computer }) => this.opponent.ask('acceptsTie', view, computer));
    const agreed = (await Promise.all(answers)).every(Boolean);
    return agreed ? this.play(seat, 'agree') : t('computerPlaysOn');
  }

  /** The id of the following game, which is started once however often it is asked for. */
  next(): string | null {
    this.#catchUp();
    if (this.get().deleted) return null;
    const save = this.save();
    const { session } = this.get();
    if (save.next && findSave(save.next)) return save.next;
    const next = startNextGame(save.id, session);
    if (next) this.#commit(session, next);
    this.#storeChange();
    return next;
  }

  saveAgain(): void {
    this.update({ storageProblem: storeSave(this.save()), deleted: false });
    this.wakeComputer();
  }

  async wakeComputer(): Promise<void> {
    const changes = ++this.#changes;
    const { session } = this.get();
    const turn = session.computerToAnswer() ?? session.computerTurn();
    if (this.get().computerProblem) this.update({ computerProblem: null });
    if (!turn || this.get().deleted) return;

    const { seat, view } = turn;
    const pause = pauseMs(session.position.game.inSetUp?.(view) ? PAUSE_MS.setUp : PAUSE_MS.play);
    const paused = new Promise((resolve) => setTimeout(resolve, pause));
    try {
      const [answer] = await Promise.all([this.#decide(turn), paused]);
      if (changes !== this.#changes || this.#catchUp() || this.get().deleted) return;
      const refused = this.#change(answer);
      if (refused) throw new Error(refused);
      // Another tab's computer may be about to play the same turn.
      this.#storeChange();
      // With nobody at the table, the other computer answers.
      const onlyComputers = session.setup.players.every(({ kind }) => kind === 'computer');
      if (onlyComputers && this.get().session.tieOffer) await this.offerTie(seat);
    } catch (error) {
      if (changes !== this.#changes) return;
      // A worker remembers a failed fetch, so another try needs a new one.
      this.opponent.stop();
      this.update({ computerProblem: messageOf(error) });
    }
  }

  /** The computer's answer, as a change to the session. */
  async #decide({ seat, view, computer, level }: ComputerQuestion & { level?: number }) {
    if (level) {
      const accepts = await this.opponent.ask('acceptsResignation', view, computer, level);
      return (session: Session) => session.play(seat, accepts ? 'accept' : 'decline');
    }
    const verdict = await this.opponent.ask('choose', view, computer);
    return (session: Session) => session.playVerdict(seat, verdict);
  }

  #change(attempt: (session: Session) => Result<Session>): string | null {
    if (this.#catchUp()) return t('movedOn');
    const { session, deleted } = this.get();
    if (deleted) return t('keepFirst');
    const changed = attempt(session);
    if (!changed.ok && changed.refusal.code === 'chance-next') return t('throwFirst');
    if (!changed.ok) return explainRefusal(changed.refusal, this.#words);
    this.#commit(changed.value);
    return null;
  }

  /** Writing out a long game and briefing the computer both wait until the change is on the screen. */
  #commit(session: Session, next = this.get().seating.next): void {
    this.#changes++;
    this.#stopWaiting ??= afterPaint(() => this.#storeChange());
    this.update({ seating: { ...this.get().seating, players: session.setup.players, next }, session });
  }

  #storeChange(): void {
    if (!this.#stopWaiting) return;
    this.#stopWaiting();
    this.#stopWaiting = null;
    const { seating, session, storageProblem: before } = this.get();
    this.#save = saveOf(seating, session.node);
    if (this.#noticeDeletion()) return;
    const storageProblem = storeSave(this.#save);
    // Read back now, so that the next tap has nothing to parse when it looks for another tab's move.
    findSave(this.#save.id);
    if (storageProblem !== before) this.update({ storageProblem });
    this.wakeComputer();
  }

  #noticeDeletion(): boolean {
    const deleted = findSave(this.#save.id) === null;
    if (deleted !== this.get().deleted) this.update({ deleted });
    return deleted;
  }

  /** Adopts what another tab has saved, so that neither overwrites the other. Returns whether it had to. */
  #catchUp(): boolean {
    const save = this.save();
    if (this.#noticeDeletion()) return false;
    const stored = findSave(save.id);
    if (!isReadable(stored) || (stored.record === save.record && stored.next === save.next)) return false;
    const node = gameIn(stored);
    if (typeof node === 'string') return false;
    this.#save = stored;
    this.update({ seating: stored, session: sessionOf(stored, node) });
    this.wakeComputer();
    return true;
  }
}
