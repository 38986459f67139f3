#include "app/language.h"
#include "tests/support/gui/driver.h"
#include "widgets/common/banner.h"
#include "widgets/common/workspace.h"
#include "widgets/report/export.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTabBar>
#include <QXmlStreamReader>

using namespace plumbline;
using namespace plumbline::test;

namespace {

struct Message {
    QString context;
    QString source;
    QString comment;
    QString translation;
};

std::vector<Message> translatedMessages()
{
    QXmlStreamReader xml(readFile(sourcePath(u"resources/translations/plumbline_zh_CN.ts"_s)));
    std::vector<Message> messages;
    Message next;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            next.context = xml.readElementText();
        } else if (xml.name() == u"source") {
            next = {next.context, xml.readElementText()};
        } else if (xml.name() == u"comment") {
            next.comment = xml.readElementText();
        } else if (xml.name() == u"translation" && xml.attributes().isEmpty()) {
            next.translation = xml.readElementText();
            messages.push_back(next);
        }
    }
    return messages;
}

/// Placeholders, mnemonics, file filters and command-line options.
QStringList fixedParts(const QString &text)
{
    static const QRegularExpression part(uR"(%\d+|&\w|\*\.\w+|;;|--[a-z]+)"_s);
    QStringList parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        parts.append(match.captured().toUpper());
    parts.sort();
    return parts;
}

bool hasChinese(const QString &text)
{
    return std::any_of(text.begin(), text.end(), [](QChar letter) { return letter.script() == QChar::Script_Han; });
}

QString pdfText(const QString &path)
{
    QProcess process;
    process.start(u"pdftotext"_s, {path, u"-"_s});
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;

private slots:
    void initTestCase()
    {
        useLanguage(Language::Chinese);
        m_driver = std::make_unique<Driver>();
        m_driver->screenshot(u"chinese-start"_s);
        click(m_driver->window(), u"打开模拟示例"_s);
        m_driver->waitForJobs();
    }

    void cleanupTestCase() { m_driver.reset(); }

    void eachTranslationIsFoundAndKeepsItsPlaceholders()
    {
        const std::vector<Message> messages = translatedMessages();
        QVERIFY(messages.size() > 1000);
        for (const auto &[context, source, comment, translation] : messages) {
            QVERIFY2(context.startsWith(u"plumbline::"), qPrintable(source));
            QVERIFY2(fixedParts(translation) == fixedParts(source), qPrintable(source));
            QCOMPARE(
                QCoreApplication::translate(qUtf8Printable(context), qUtf8Printable(source), qUtf8Printable(comment)),
                translation);
        }
    }

    void everyWorkspaceIsChineseAndFitsASmallScreen()
    {
        for (int study = 0; study < 3; ++study) {
            Workspace &workspace = *m_driver->window().currentWorkspace();
            QVERIFY(hasChinese(find<Banner>(workspace, u"判定"_s).text()));
            int view = 0;
            for (QTabBar *tabs : workspace.findChildren<QTabBar *>()) {
                for (int tab = tabs->count() - 1; tab >= 0; --tab) {
                    QVERIFY2(hasChinese(tabs->tabText(tab)), qPrintable(tabs->tabText(tab)));
                    tabs->setCurrentIndex(tab);
                    m_driver->waitForJobs();
                    QCOMPARE(m_driver->window().minimumSizeHint().expandedTo({1366, 700}), QSize(1366, 700));
                    m_driver->screenshot(u"chinese-%1-%2"_s.arg(study).arg(view++));
                }
            }
            m_driver->press(Qt::CTRL | Qt::Key_PageDown);
        }
    }

    void reportsAreChinese()
    {
        std::vector<StudyChoice> choices;
        for (const StudyPointer &study : m_driver->document().project().studies)
            choices.push_back({study});
        const Report report{{}, composeChapters(choices, {})};
        const QString pdf = m_driver->path(u"report.pdf"_s), html = m_driver->path(u"report.html"_s);
        exportReport(report, ReportFormat::Pdf, pdf, {});
        exportReport(report, ReportFormat::Html, html, {});

        const QString page = QString::fromUtf8(readFile(html));
        VERIFY_CONTAINS(page, u"<html lang=\"zh-CN\">");
        for (const QString &text : {pdfText(pdf), page}) {
            for (const QString &word : u"质量报告 过程能力 烧伤 基线 批准"_s.split(u' '))
                QVERIFY2(text.contains(word), qPrintable(word));
        }
    }

    void theCommandLineTellsInChineseButPrintsEnglishHeaders()
    {
        QByteArray shots = "shot,pressure,length\n";
        for (int shot = 1; shot <= 60; ++shot)
            shots += u"%1,%2,%3\n"_s.arg(shot)
                         .arg(std::sin(shot))
                         .arg(10 + std::sin(shot) + 0.1 * std::cos(7 * shot))
                         .toUtf8();
        const QString data = writeFile(m_driver->path(u"shots.csv"_s), shots),
                      project = m_driver->path(u"line.plumb"_s);
        QCOMPARE(runProgram({u"dimension"_s, u"fit"_s, project, u"--data"_s, data, u"--target"_s, u"length"_s}).status,
                 0);

        const Run run = runProgram({u"dimension"_s, u"compare"_s, project, u"--language"_s, u"zh_CN"_s});
        VERIFY_CONTAINS(run.messages, u"留出模次");
        QVERIFY(run.output.startsWith("Model,"));
        QVERIFY(!hasChinese(QString::fromUtf8(run.output)));

        const Run help = runProgram({u"report"_s, u"--help"_s, u"--language"_s, u"zh_CN"_s});
        VERIFY_CONTAINS(QString::fromUtf8(help.output), u"纸张大小");
    }
};

QTEST_MAIN(LanguageTest)
#include "tst_language.moc"
