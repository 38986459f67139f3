#include "app/commands/studyfile.h"
#include "models/live/livehub.h"
#include "models/project/document.h"
#include "models/table/writetable.h"

#include <QEventLoop>

#include <csignal>

namespace plumbline {
namespace {

volatile std::sig_atomic_t isAskedToEnd = 0;

Address addressOf(const QString &text, const Arguments &arguments, const char *passwordVariable)
{
    Address address = Address::parse(text);
    if (address.password.isEmpty())
        address.password = qEnvironmentVariable(passwordVariable, qEnvironmentVariable("PLUMBLINE_MQTT_PASSWORD"));
    if (arguments.has("encoding") && address.host.isEmpty())
        address.options.prepend({QStringLiteral("encoding"), arguments.text("encoding")});
    return address;
}

struct Route {
    QList<Address> sources;
    std::optional<Address> publishTo;
};

Route routeOf(const Arguments &arguments)
{
    const QStringList sources = arguments.allRequired("source");
    try {
        Route route;
        for (const QString &text : sources)
            route.sources.append(addressOf(text, arguments, "PLUMBLINE_MQTT_PASSWORD"));
        if (arguments.has("publish")) {
            route.publishTo = addressOf(arguments.text("publish"), arguments, "PLUMBLINE_PUBLISH_PASSWORD");
            requirePublishable(*route.publishTo, route.sources);
        }
        return route;
    } catch (const Error &error) {
        throw UsageError(error.message());
    }
}

QUuid openProject(const Arguments &arguments, Document &document)
{
    StudyFile file(arguments, nullptr, StudyFile::Need::Fitted);
    if (file.study().connection.link)
        throw Error(Text::tr("“%1” charts the results of another study. Watch that one.").arg(file.study().name));
    if (arguments.has("lot")) {
        if (!file.study().currentLot())
            throw UsageError(
                Text::tr("--lot is for images. The rows of “%1” bring their lot in a column.").arg(file.study().name));
        file.study().setCurrentLot(arguments.text("lot").trimmed());
        file.save();
    } else if (const QString lot = file.study().currentLot().value_or(QString()); !lot.isEmpty()) {
        tell(Text::tr("The images are recorded under lot %1, as before. Name another with --lot.").arg(lot));
    }
    document.reset(file.project(), file.file());
    return file.study().id;
}

void print(const LiveUpdate &update)
{
    writeCsv(update.outcome.lines, standardOutput(), CsvHeader::Without);
    for (const QString &text : update.malformed + update.gaps)
        tell(text);
}

void tellChange(const LiveStatus &status, QString &lastTold)
{
    const QString text = status.obstacle.isEmpty() ? Text::tr("Watching %1.").arg(status.source) : status.obstacle;
    if ((status.phase == Phase::Live || !status.obstacle.isEmpty()) && std::exchange(lastTold, text) != text)
        tell(text);
}

void watch(const Arguments &arguments)
{
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { isAskedToEnd = 1; });
    const Route route = routeOf(arguments);
    Document document;
    const QUuid id = openProject(arguments, document);
    LiveHub hub(document);

    // An empty arrival gives the header.
    writeCsv(document.project().find(id)->continued()->receive({}, {}).lines, standardOutput());

    QString lastTold;
    QString failure;
    QEventLoop loop;
    QObject::connect(&hub, &LiveHub::received, &loop, [&](QUuid study, const LiveUpdate &update) {
        if (study != id) {
            for (const QString &alarm : update.outcome.alarms)
                tell(Text::tr("%1: %2").arg(document.project().find(study)->name, alarm));
        } else if (failure.isEmpty()) {
            failure = messageOf([&] { print(update); });
        }
    });
    QObject::connect(&hub, &LiveHub::statusChanged, &loop, [&] { tellChange(hub.status(id), lastTold); });
    QObject::connect(&document, &Document::failed, &loop, [&](const QString &message) {
        if (message != hub.status(id).failure)
            tell(message);
    });
    QTimer patrol;
    patrol.callOnTimeout([&] {
        if (isAskedToEnd || !failure.isEmpty())
            hub.stopAll();
        if (!hub.isAnyRunning() && !document.jobs().isBusy())
            loop.quit();
    });
    patrol.start(25);
    hub.connectTo(id, route.sources, route.publishTo);
    loop.exec();

    if (failure += hub.status(id).failure; !failure.isEmpty())
        throw Error(failure);
    tell(document.project().find(id)->status());
}

Command describe()
{
    return {"watch",
            "PROJECT",
            Text::tr("Judge rows or images as they arrive, and store them."),
            {option("source", "URL",
                    Text::tr("file:PATH, folder:PATH, replay:PATH, mqtt://HOST:PORT/TOPIC or modbus://HOST?column=...; "
                             "may be repeated. A broker's password is taken from PLUMBLINE_MQTT_PASSWORD.")),
             option("lot", "TEXT", Text::tr("The lot that images are recorded under from now on.")),
             option("publish", "URL", Text::tr("Sends results and alarms to mqtt://HOST:PORT/TOPIC."))},
            watch};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline
