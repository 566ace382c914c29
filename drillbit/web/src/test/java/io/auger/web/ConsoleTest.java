package io.auger.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.auger.server.admission.Admission;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The console in headless Chromium. It leaves a picture of each page in {@code target/screenshots}. */
@Timeout(120)
class ConsoleTest {
    static final String ENDLESS =
            "SELECT COUNT(*) FROM cp.`employee.json` a, cp.`employee.json` b, cp.`employee.json` c, cp.`employee.json` d WHERE a.salary + b.salary <> c.salary + d.salary";

    @TempDir
    static Path root;

    private static Site site;
    private static ChromeDriver browser;

    @BeforeAll
    static void start() throws IOException {
        Optional<File> driver = onPath("chromedriver");
        assumeTrue(
                driver.isPresent() || System.getenv("CI") != null,
                "The console's tests need chromedriver on the PATH: apt-get install chromium-driver");
        site = new Site(
                root,
                Admission.sameOsUser(),
                Map.of(
                        "log.path",
                        Files.writeString(root.resolve("drillbit.log"), "The first line\n")
                                .toString()));
        ChromeOptions options = new ChromeOptions()
                .addArguments(
                        "--headless",
                        "--window-size=1280,860",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-first-run")
                .setExperimentalOption("prefs", Map.of("download.default_directory", root.toString()));
        onPath("chromium").ifPresent(options::setBinary);
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.orElseThrow())
                        .build(),
                options);
        browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
            site.close();
        }
    }

    @Test
    void runsDownloadsAndProfilesAQuery() throws Exception {
        run(
                "SELECT e.education_level, COUNT(*) AS people, ROUND(AVG(e.salary)) AS salary\nFROM cp.`employee.json` e JOIN cp.`employee.json` boss ON e.supervisor_id = boss.employee_id\nGROUP BY 1 ORDER BY salary DESC");
        awaitText("#status", "5 rows");
        click("Chart");
        assertThat(browser.findElements(By.cssSelector("rect.mark"))).hasSize(5);
        photograph("chart");
        find("#download").click();
        while (!Files.exists(root.resolve("result.csv"))) {
            Thread.sleep(20);
        }
        assertThat(Files.readAllLines(root.resolve("result.csv")))
                .hasSize(6)
                .startsWith("education_level,people,salary");
        browser.findElement(By.linkText("Profile")).click();
        assertThat(find(".plan").getText()).contains("Join", "1,155 rows");
        photograph("profile");
        browser.executeScript("document.querySelector('.timeline').scrollIntoView()");
        photograph("timeline");
    }

    @Test
    void cancelsAQuery() throws Exception {
        run(ENDLESS);
        find("#cancel:enabled").click();
        awaitText("#status", "cancelled");
    }

    @Test
    void marksAnErrorAndCompletesAWord() throws Exception {
        run("SELECT 1,\n  salry FROM cp.`employee.json`");
        assertThat(find(".editor mark").getText()).isEqualTo("salry");
        find("textarea").sendKeys(" wher");
        photograph("error");
        find("textarea").sendKeys(Keys.TAB);
        assertThat(find("textarea").getDomProperty("value")).endsWith("` WHERE");
    }

    @Test
    void exploresAFileAndShowsItsMarkupAsText() throws Exception {
        Files.writeString(
                site.tables.resolve("<i>.json"),
                "{\"<b>\": \"<img src=x onerror=alert(1)>\", \"nested\": {\"<u>\": [9007199254740993]}}");
        browser.get(site.url("/"));
        click("dfs.tmp");
        click("<i>.json");
        click("<b>");
        find("[aria-label='Query <i>.json']").click();
        assertThat(find("[role=gridcell]").getText()).isEqualTo("<img src=x onerror=alert(1)>");
        find(".nested").click();
        assertThat(find(".inspector").getText()).contains("<u>", "9007199254740993");
        Files.delete(site.tables.resolve("<i>.json"));
        assertThat(browser.executeScript("return document.querySelectorAll('main :is(img, b, i, u)').length"))
                .isEqualTo(0L);
    }

    @Test
    void drawsFewOfAHundredThousandRows() throws Exception {
        run("SELECT a.employee_id, b.full_name FROM cp.`employee.json` a, cp.`employee.json` b");
        awaitText("#status", "The first 100,000 rows");
        find(".grid").sendKeys(Keys.END);
        assertThat(find(".grid [role=row]:has([aria-selected])").getText()).startsWith("100000");
        assertThat(browser.findElements(By.cssSelector(".grid [role=row]"))).hasSizeLessThan(60);
    }

    @Test
    void editsAPlugin() throws Exception {
        browser.get(site.url("/storage/mine"));
        type(
                "{\"type\": \"file\", \"connection\": \"file:///\", \"enabled\": true, \"workspaces\": {\"w\": {\"location\": \""
                        + root + "/new\"}}}");
        find("#check").click();
        awaitText("#status", "does not exist");
        Files.createDirectory(root.resolve("new"));
        find("#save").click();
        awaitText("#status", "Saved");
        photograph("plugin");
        assertThat(site.rows("SHOW SCHEMAS")).contains(Map.of("SCHEMA_NAME", "mine.w"));
    }

    @Test
    void showsEveryPageInLightAndDark() throws Exception {
        Path orders = Files.createDirectories(site.tables.resolve("orders/2026"));
        Files.writeString(
                orders.resolve("march.json"),
                IntStream.rangeClosed(1, 40)
                        .mapToObj(id ->
                                "{\"id\": %d, \"customer\": {\"name\": \"Customer %d\", \"country\": \"%s\"}, \"total\": %d.5, \"tags\": [\"web\"]}%n"
                                        .formatted(id, id % 7, id % 3 == 0 ? "DE" : "BR", id * 37 % 200))
                        .collect(Collectors.joining()));
        run(
                "SELECT dir0 AS `year`, id, customer, total, tags\nFROM dfs.tmp.orders o\nWHERE o.customer.country = 'BR' AND total > 20 -- no schema to declare\nORDER BY total DESC");
        List.of("dfs.tmp", "orders/", "2026/", "march.json").forEach(ConsoleTest::click);
        find(".nested").click();
        find("[title=customer]");
        photograph("query");
        find("#theme").click();
        photograph("query-dark");
        Map<String, String> expected = Map.of(
                "Profiles",
                "dfs.tmp.orders",
                "Drillbits",
                "online",
                "Storage",
                "file:///",
                "Options",
                "store.format",
                "Metrics",
                "Heap in use",
                "Threads",
                "auger-web",
                "Logs",
                "drillbit.log");
        for (String page : expected.keySet()) {
            browser.findElement(By.linkText(page)).click();
            awaitText("main", expected.get(page));
            photograph(page.toLowerCase(Locale.ROOT));
        }
        find("#theme").click();
    }

    private static void run(String sql) {
        browser.get(site.url("/query"));
        type(sql);
        find("textarea").sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));
    }

    private static void type(String text) {
        find("textarea").sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static void click(String label) {
        browser.findElement(By.xpath("//button[text() = '" + label + "']")).click();
    }

    private static void awaitText(String selector, String wanted) throws InterruptedException {
        for (int tries = 0; tries < 600 && !find(selector).getText().contains(wanted); tries++) {
            Thread.sleep(50);
        }
        assertThat(find(selector).getText()).contains(wanted);
    }

    private static void photograph(String name) throws IOException {
        Files.write(
                Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"),
                browser.getScreenshotAs(OutputType.BYTES));
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
