"""The fighters that the page opens with and that the standard charts show, as the fields of their sheets."""

RAIDER = {
    **{"name": "Raider", "side": "Foes", "ws": "42", "s": "42", "t": "40", "ag": "31", "a": "2", "w": "13"},
    **{"armour": "1", "head": "0", "body": "2", "off": "shield", "skill": "dodge-blow"},
}
FENCER = {
    **{"name": "Fencer", "side": "Players", "ws": "52", "s": "34", "t": "35", "ag": "46", "a": "2", "w": "13"},
    **{"armour": "1", "weapon": "rapier", "off": "dagger", "skill": "dodge-blow", "talents": "riposte"},
}
