import type { Me } from '../../core/club.ts';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { membership } from '../online/membership.ts';
import { goInstead, href } from '../route.ts';
import { Loading, Page, Trouble } from '../shell/Page.tsx';
import { useStore } from '../shell/Store.ts';
import { useAnswer } from './useAnswer.ts';
import { nameOf } from './words.ts';

const WHOLE_SECRET = /^[\da-f]{32}$/;

/** Where a private link leads. It asks first, so that nobody can be made into someone else by a link alone. */
export function KeyPage({ token, secret = '' }: { token: string; secret?: string }) {
  const whole = WHOLE_SECRET.test(secret);
  const { answer: owner, problem } = useAnswer<Me>(whole ? 'me' : null, token);
  const { key } = useStore(membership);
  if (!whole || problem) {
    return <Trouble title="This link does not work">{problem ?? 'Part of it has been lost.'}</Trouble>;
  }
  if (!owner) return <Loading />;

  function adopt(me: Me) {
    membership.adopt({ player: me.player, token, secret }, me);
    goInstead('games');
  }
  return (
    <Page title="Play here too" narrow>
      <h1>
        Play here as <bdi>{nameOf(owner)}</bdi>?
      </h1>
      <p>
        This browser will share that player’s games, ratings and name.{' '}
        {key && key.player !== owner.player && (
          <>
            It is now <bdi>{nameOf(key)}</bdi>, and you can switch back under Me.
          </>
        )}
      </p>
      <div className="button-row">
        <Button tone="primary" onClick={() => adopt(owner)}>
          Yes, that is me
        </Button>
        <LinkButton href={href()}>No</LinkButton>
      </div>
    </Page>
  );
}
