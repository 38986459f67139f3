#include "models/studies/control/controlwords.h"

#include "models/core/translate.h"

#include <QLocale>

namespace plumbline::control {

QString chartName(ChartKind kind)
{
    const QStringList names{Text::tr("Default"), Text::tr("S-MEWMA"), Text::tr("MEWMA"), Text::tr("Hotelling T²")};
    return names.value(int(kind));
}

QString listOf(const std::vector<double> &numbers)
{
    QStringList texts;
    for (const double number : numbers)
        texts.append(QString::number(number, 'g', QLocale::FloatingPointShortest));
    return texts.join(u", ");
}

QString symptomName(Symptom symptom)
{
    const QStringList names{Text::tr("too high"),
                            Text::tr("too low"),
                            Text::tr("erratic"),
                            Text::tr("wildly off"),
                            Text::tr("no longer constant"),
                            Text::tr("stuck"),
                            Text::tr("off its baseline"),
                            Text::tr("giving no readings"),
                            Text::tr("above its upper limit"),
                            Text::tr("below its lower limit"),
                            Text::tr("too scattered within subgroups"),
                            Text::tr("much steadier than usual"),
                            Text::tr("without a baseline")};
    return names.value(int(symptom));
}

QString severityName(Severity severity)
{
    return QStringList{Text::tr("Minor"), Text::tr("Cannot tell"), Text::tr("Major"), Text::tr("Critical")}.value(
        int(severity));
}

QStringList followersOf(const Episode &episode)
{
    QStringList names;
    for (const Suspect &suspect : episode.suspects) {
        if (suspect.hasFollowed)
            names.append(suspect.name);
    }
    return names;
}

QString variablesOf(const Episode &episode)
{
    QStringList names;
    for (const Suspect &suspect : episode.suspects) {
        if (names.isEmpty() || (suspect.isOffToo && suspect.symptom == episode.suspects.front().symptom))
            names.append(suspect.name);
    }
    return names.join(u", ");
}

QString alarmSentence(const ControlStudy &study, const Episode &episode)
{
    const History &history = study.history();
    const Suspect &chief = episode.suspects.front();
    const QString start = history.nameOf(episode.first, episode.firstTime);
    if (chief.symptom == Symptom::UnknownProduct) {
        const Column *products = history.holds(episode.first) ? history.rows.find(chief.name) : nullptr;
        const QString product = products ? products->text(history.positionOf(episode.first)) : QString();
        return product.isEmpty()
                   ? Text::tr("Cannot tell from %1: the rows name no %2 that has a baseline.").arg(start, chief.name)
                   : Text::tr("Cannot tell from %1: %2 “%3” has no baseline.").arg(start, chief.name, product);
    }
    QStringList sentences{Text::tr("Alarm from %1: %2 is %3.").arg(start, chief.name, symptomName(chief.symptom))};
    if (const QStringList followers = followersOf(episode); !followers.isEmpty())
        sentences.append(Text::tr("It was followed by %1.").arg(followers.join(u", ")));
    QStringList others;
    for (const Suspect &suspect : episode.suspects) {
        if (suspect.isOffToo)
            others.append(suspect.symptom == chief.symptom
                              ? suspect.name
                              : Text::tr("%1 (%2)").arg(suspect.name, symptomName(suspect.symptom)));
    }
    if (!others.isEmpty())
        sentences.append(Text::tr("At the same time: %1.").arg(others.join(u", ")));
    return sentences.join(u' ');
}

QString rulesSentences(const ControlSettings &settings)
{
    QStringList sentences{QString()};
    for (const QString &name : settings.variables) {
        const VariableRules rules = settings.rulesOf(name);
        if (rules.mayWander)
            sentences.append(Text::tr("%1 may wander.").arg(name));
        if (rules.mayBeBlank)
            sentences.append(Text::tr("%1 may be blank.").arg(name));
        if (rules.limits.low)
            sentences.append(Text::tr("%1 has a lower limit of %2.").arg(name, listOf({*rules.limits.low})));
        if (rules.limits.high)
            sentences.append(Text::tr("%1 has an upper limit of %2.").arg(name, listOf({*rules.limits.high})));
    }
    if (settings.chart.startUpRows > 0)
        sentences.append(Text::tr("Rows that are set aside after each stop: %1.").arg(settings.chart.startUpRows));
    return sentences.join(u' ');
}

} // namespace plumbline::control
