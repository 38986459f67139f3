#include "widgets/common/traildialogs.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/project/document.h"

namespace plumbline {

std::optional<QStringList> askForSignedTexts(QWidget *parent, const QString &title, const QString &explanation,
                                             QList<TextField> fields)
{
    const bool needsName = !hasUserName();
    if (needsName)
        fields.append({Text::tr("Your name"), {}, TextField::Need::Required});
    std::optional<QStringList> texts = askForTexts(parent, title, explanation, fields);
    if (texts && needsName)
        setUserName(texts->takeLast(), Remember::Yes);
    return texts;
}

bool askForReasons(QWidget *parent, Document &document)
{
    constexpr qsizetype mostListed = 8;
    QStringList changes;
    for (const TrailEntry &entry : document.project().pendingTrail()) {
        if (entry.needsReason && entry.why.isEmpty())
            changes.append(QStringLiteral("•  ") + Text::tr("%1: %2").arg(document.project().find(entry.study)->name,
                                                                          entry.summary().left(200)));
    }
    if (changes.isEmpty())
        return true;
    if (changes.size() > mostListed)
        changes = changes.first(mostListed) << Text::tr("and %1 more").arg(changes.size() - mostListed);
    const QString formerName = userName();
    const std::optional<QStringList> answer = askForSignedTexts(
        parent, Text::tr("Reason for the changes"),
        Text::tr("These changes came after verdicts had been issued. They go in the trail, and reports list them.") +
            QStringLiteral("\n\n") + changes.join(u'\n'),
        {{Text::tr("Reason"), {}}});
    if (answer)
        document.settleTrail(answer->front(), formerName);
    return answer.has_value();
}

void askToJudgeAgain(QWidget *parent, Document &document, QUuid study)
{
    const QString title = Text::tr("Judge again");
    const Index standing = document.project().find(study)->standingCount();
    std::optional<QStringList> answer = QStringList(QString());
    if (standing > 0) {
        answer = askForSignedTexts(
            parent, title,
            Text::tr("The present model and limits will judge the %1 items whose verdicts were issued under "
                     "earlier ones. The first answers are kept beside the new ones, and the trail notes it.")
                .arg(formatCount(standing)),
            {{Text::tr("Reason"), {}}});
    }
    if (answer) {
        document.editInBackground(study, title, [reason = answer->front()](Study &edited, const Progress &progress) {
            edited.judgeAgain({}, reason, progress);
        });
    }
}

void askForUserName(QWidget *parent)
{
    const std::optional<QStringList> answer =
        askForTexts(parent, Text::tr("Your name"), Text::tr("The trail records your changes under this name."),
                    {{Text::tr("Your name"), userName()}});
    if (answer)
        setUserName(answer->front(), Remember::Yes);
}

} // namespace plumbline
