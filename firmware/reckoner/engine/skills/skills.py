"""Every skill. Changing a recipe changes what every printed game code deals.

A skill has a *recipe* for each difficulty, with semicolons between them.

A recipe is how many cubes or cards are shown, the largest that is drawn, the least and the most that they make, and
patterns for the model answer. In a pattern `a` to `d` are drawn numbers, and `A` and `B` the squares of `a` and `b`. A
Proof pattern makes one more card, `z`; after a colon comes the equation, where that is not simply `pattern=z`.
"""

DIFFICULTIES = 4

# What a puzzle asks for. The first three have cubes and a target, and the others have cards.
HIT = "Hit the target"
NO_JOINS = "Hit it with no joins"  # with joins, too few hands need a fraction
NEAR = "Get as near as you can"
THREE_CARDS = "Use just 3 cards"
BOTH_SIDES = "Put a sum on each side"
ROOT = "Use a √"


class Skill:
    """`name` is what files and commands call it, and `title` what a child reads. `game` is "dandelion" or "proof".

    `without` is what a player who lacks the skill can do, and no puzzle yields to that. It has signs, `&` for joining
    and `w` for whole steps only. Signs after a space apply only to what those before it have made.
    """

    def __init__(self, name: str, title: str, goal: str, without: str, recipes: str) -> None:
        self.name, self.title, self.goal, self.without, self.recipes = name, title, goal, without, recipes
        self.game = "dandelion" if goal in (HIT, NO_JOINS, NEAR) else "proof"


# The setting `skill` counts along this list from 1, so a new skill goes at the end.
# fmt: off
SKILLS = [
    Skill("adding", "Add and take away", HIT, "&*/",
          "3 9 3 17 a+b a+b a-b;"
          "3 9 2 24 a+b+c a+b-c;"
          "4 9 7 26 a+b+c a+b-c;"
          "4 9 13 35 a+b+c+d a+b+c-d"),
    Skill("times", "Times tables", HIT, "&+/",
          "3 9 10 30 a*b;"
          "3 9 24 81 a*b;"
          "3 9 10 80 a*b+c a*b-c;"
          "4 9 20 99 a*b+c*d a*b+c+d a*b-c-d a*b*c-d"),
    Skill("dividing", "Dividing", HIT, "&+*",
          "3 9 2 16 ab/c ab/c a0/b;"
          "3 9 13 49 ab/c ab/c a0/b;"
          "4 9 10 60 ab/c+d ab/c-d;"
          "4 9 13 199 abc/d ab/c*d"),
    Skill("joining", "Joining", HIT, "+*/",
          "3 9 13 59 ab+c ab-c;"
          "3 9 40 99 ab+c ab-c;"
          "4 9 20 99 ab+cd ab-cd;"
          "4 9 30 99 ab*c+d ab*c-d ab+c*d ab-c*d"),
    Skill("brackets", "Brackets", HIT, "&*/ +",
          "3 7 10 45 (a+b)*c;"
          "3 9 12 99 (a+b)*c (a-b)*c;"
          "4 9 20 99 (a+b)*c+d (a+b)*c-d (a+b+c)*d (a+b)*(c-d);"
          "4 9 30 199 (a+b)*(c+d) (a*b-c)*d (a*b+c)*d (ab-c)*d"),
    Skill("near", "Near misses", NEAR, "&+*/",
          "3 7 10 40 a*b a+b+c;"
          "3 9 20 90 a*b+c a*b-c (a+b)*c;"
          "3 9 60 250 ab*c a*b*c (a+b)*c;"
          "4 9 100 400 ab*c+d ab*c-d a*b*c+d"),
    Skill("hundreds", "Big targets", HIT, "&+",
          "3 6 100 260 ab*c;"
          "3 9 100 500 ab*c a*b*c;"
          "4 7 100 400 ab*c+d ab*c-d;"
          "4 9 200 999 ab*c+d ab*c-d (ab+c)*d a*b*c+d"),
    Skill("equations", "Three cards", THREE_CARDS, "",
          "3 12 5 24 a+b a+b a*b;"
          "4 12 6 50 a+b a*b;"
          "6 20 8 72 a+b a*b a*b:z/a=b;"
          "9 40 12 100 a+b a*b a+b:z-a=b"),
    Skill("two-sided", "Both sides", BOTH_SIDES, "",
          "4 12 2 15 a+b-c:a+b=c+z;"
          "4 9 2 40 a*b-c:a*b=c+z a*b+c:a*b=z-c;"
          "4 12 2 60 a*b/c:a*b=c*z (a+b)*c:a+b=z/c (a-b)*c:a-b=z/c;"
          "5 15 2 80 a*b-c:a*b=c+z a*b+c:a*b=z-c a*b/c:a*b=c*z"),
    Skill("roots", "Square roots", ROOT, "+*/",
          "3 10 4 20 rA+b;"
          "3 10 2 90 rA*b rA-b rA+rB;"
          "3 10 2 90 rA*rB A-rB A+rB rA*b:z/rA=b;"
          "4 10 2 90 rA*b+c rA*b-c rA+rB+c"),
    Skill("fractions", "Fractions", NO_JOINS, "w+*/",
          "4 9 10 99 (a+b/2)*6 (a+b/2)*8 (a+b/3)*6 (a+b/4)*8;"
          "4 9 10 99 (a+b/3)*6 (a+b/4)*6 (a+b/4)*8 (a+b/8)*4;"
          "4 9 10 99 (a-b/2)*8 (a-b/3)*6 (a-b/4)*6 (a-b/4)*8 (a+b/2)*6;"
          "4 9 10 99 (a+b/9)*6 (a-b/9)*6 (a+b/6)*8 (a-b/6)*8 (a+b/8)*6 (a-b/8)*6 (a-b/8)*4 (a-b/4)*6 (a+b/4)*6 "
          "(a+b/2)*8"),
]
# fmt: on


def named(name: str) -> "Skill | None":
    for skill in SKILLS:
        if skill.name == name:
            return skill
    return None
