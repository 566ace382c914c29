package io.auger.driver;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A user's program: it counts the rows of a query and the characters in its first column. */
public final class Fetch {
    private Fetch() {}

    public static void main(String[] arguments) {
        try (Connection connection = DriverManager.getConnection(arguments[0]);
                ResultSet rows = connection.createStatement().executeQuery(arguments[1])) {
            long count = 0;
            long characters = 0;
            for (; rows.next(); count++) {
                characters += rows.getString(1).length();
            }
            System.out.print(count + " " + characters);
        } catch (SQLException e) {
            System.out.print(e.getMessage());
        }
    }
}
