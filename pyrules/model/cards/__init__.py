"""What happened, as events. These hold secrets: `views` decides what each viewer gets."""

from pyrules.model.cards.encounter import CallCard, EncounterCard, NewsCard
from pyrules.model.cards.lore import CandidatesCard, CheckCard, LoreCard, OutdatedCard, QuestionCard

Card = (
    EncounterCard | CheckCard | LoreCard | QuestionCard | CandidatesCard | OutdatedCard | CallCard | NewsCard
)
