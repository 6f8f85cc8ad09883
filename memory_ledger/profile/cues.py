"""Wording by which a user asks for something to be removed, undone or forgotten."""

import re

from memory_ledger.text.terms import fold

_FORGET = re.compile(
    r"(?<!n't )(?<!not )(?<!never )(?<!dont )(?<!\bi )(?<!always )(?<!often )\bforget\b"
    r"|\b(erase|delete|wipe|remove|scrub)\b|(n't|not|stop|never) (remember|stor|sav|keep)"
    r"|忘れて(?!い|た|しま|な|ま)|忘れろ|消して|消去|削除|覚えないで|記憶しないで|覚えておかないで"
    r"|(?<![别別要能会我])(忘记|忘記|忘掉|忘了)|删除|删掉|删了|刪除|清除|[别別要]记[住录]|잊어"
)
_CHANGE = re.compile(
    r"\b(any ?more|no longer|instead|actually|rather|switch\w*|chang\w*|replac\w*|updat\w*"
    r"|correct\w*|wrong|gave up|given up|drop\w*|cancel\w*|finish\w*|complet\w*|done|over|ended"
    r"|left|used to|clear|tired of|sick of|mov\w+|now|these days)\b"
    r"|もう|やめ|辞め|止め|飽き|代わり|変え|変わ|変更|訂正|間違|終わ|終了|完了|中止|卒業|今は|実は"
    r"|不再|已经|改|换|結束|结束|完成|取消|放弃|错了|现在|其实"
)
_UNDO = re.compile(
    r"\b(jok\w*|kidding|jk|undo|revert|mistake\w*|wrong|lie|lied|lying|typo|untrue|sarcas\w*"
    r"|never ?mind|scratch that|ignore (that|what)|disregard)\b|tak\w* (that|it) back|made (that|it) up"
    r"|(n't|not) (true|serious|mean|right|correct|real)|(change|put) it back"
    r"|冗談|ジョーク|嘘|うそ|ウソ|間違|取り消|取消|撤回|戻して|なかったこと|今のなし"
    r"|玩笑|骗你|逗你|说错|搞错|弄错|撤销|不是真的|瞎说|乱说|改回|농담"
)
_FORGETTING = re.compile(r"forg[eo]t|delet|eras|忘|削除|删|刪")
_MORE = re.compile(r"\b(also|too|as well|another)\b|も(?![うっ])|也|还")
_POINTER = re.compile(
    r"\b(forget|delete|erase) (about )?(that|it|this|what i (just )?(said|told you))\b(?! (about|i)\b)"
    r"|今の|さっきの|それ[はを]|刚才|这个|那个"
)


def _said(cue: re.Pattern[str], message: str) -> bool:
    return bool(cue.search(fold(message).replace("’", "'")))


def asks_to_forget(message: str) -> bool:
    return _said(_FORGET, message)


def reports_change(message: str) -> bool:
    return _said(_CHANGE, message)


def takes_back(message: str) -> bool:
    return _said(_UNDO, message)


def adds_more(message: str) -> bool:
    return _said(_MORE, message)


def points_back(message: str) -> bool:
    """As in "forget that", where the message does not name what it means."""
    return _said(_POINTER, message)


def speaks_of_forgetting(text: str) -> bool:
    return _said(_FORGETTING, text)
