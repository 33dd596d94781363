# Runs inside GNU Backgammon. Reads a JSON request a line, and answers on descriptor 3, since the program
# itself chatters on standard output. Values are cubeless win chances in a one-point match.
import json
import os
import time

import gnubg

SETTINGS = [
    'set player 0 human', 'set player 1 human', 'set automatic roll off', 'set automatic game off',
    'set automatic move off', 'set display off', 'set confirm new off', 'set threads 1',
    'new match 1', 'new game', 'set turn 1',
]
for setting in SETTINGS:
    gnubg.command(setting)
CUBE = gnubg.cubeinfo()


def context(plies):
    return {'cubeful': 0, 'plies': plies, 'deterministic': 1, 'prune': 1, 'noise': 0.0}


def board(on_roll, other):
    return (tuple(other[1:]), tuple(on_roll[1:]))


def answer(request):
    if request['ask'] == 'forget':
        return gnubg.command('clear cache')
    mine, theirs, plies = request['mine'], request['theirs'], request['plies']
    if request['ask'] == 'win':
        return 1 - gnubg.evaluate(board(theirs, mine), CUBE, context(plies))[0]
    started = time.process_time()
    points = gnubg.findbestmove(board(mine, theirs), CUBE, context(plies), tuple(request['dice']))
    return {'points': points or [], 'seconds': time.process_time() - started}


answers = os.fdopen(3, 'w')
for line in os.fdopen(os.dup(0)):
    print(json.dumps(answer(json.loads(line))), file=answers, flush=True)
os._exit(0)
